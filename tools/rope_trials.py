"""Checks the rope in many random swings, with the tests' independent checker.

    python -m tools.rope_trials [--swings 5000] [--seed 0]

It exits with 1 if it finds a fault, and prints the seed that shows it.
"""

import argparse
import sys

from tests.support.rope_checker import run


def main() -> int:
    parser = argparse.ArgumentParser(description="Checks the rope in random swings.")
    parser.add_argument("--swings", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=0, help="of the first swing")
    options = parser.parse_args()
    faults, tally = run(range(options.seed, options.seed + options.swings))
    for seed, fault in faults.items():
        print(f"seed {seed}: {fault}")
    chain_cost = tally.pop("chain seconds") / tally["steps"] * 1e6
    print(", ".join(f"{count:,} {what}" for what, count in tally.items()))
    print(f"{len(faults)} faults in {options.swings:,} swings; chain {chain_cost:.0f} µs a step")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
