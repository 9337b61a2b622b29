"""The whole game on one screen."""

from game.scenes.game import Game
from game.scenes.menu import Menu
from game.tuning import BOOST
from game.ui import style
from game.ui.canvas import Canvas, drawn
from game.view.hud.controls_card import draw_controls_card

SWING = (  # a hairpin, drawn in a box 340 by 230
    '<path d="M0 186H196A71 71 0 0 0 196 44H0" fill="none" stroke="#f4ecde" stroke-width="84"/>'
    '<path d="M0 186H196A71 71 0 0 0 196 44H0" fill="none" stroke="#3e384a" stroke-width="76"/>'
    '<path d="M30 180H196A65 65 0 0 0 196 50H50" fill="none" stroke="#ffd23c" stroke-width="3"'
    ' stroke-dasharray="9 7"/><path d="M34 50L54 40V60Z" fill="#ffd23c"/>'
    '<path d="M196 115H261" stroke="#28c8f0" stroke-width="4"/>'
)


class HowToPlay(Menu):
    title = "How to play"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.items = [self.back_button()]
        self._swing = drawn((1, 1), "")

    def draw_page(self, canvas: Canvas) -> None:
        player_input = self.game.player_inputs(1)[0]
        draw_controls_card(canvas, "Controls", player_input.summary(), (880, 104))
        canvas.plate((50, 104, 814, 362))
        canvas.heading("Sling round the bends", (74, 140), 30, style.CYAN)
        box = canvas.rectangle((74, 178, 400, 270))
        if self._swing.size != box.size:
            self._swing = drawn(box.size, SWING, "0 0 340 230")
        canvas.surface.blit(self._swing, box)
        canvas.picture("objects/post", (305, 313), 34)
        canvas.picture("hulls/kestrel", (381, 313), 54, "#ff4f3a")
        steps = (
            ((270, 390), f"A post lights up. Hold {player_input.label('tether')}. Early is fine."),
            ((420, 280), "Keep the thrust on. The rope turns you, at full speed."),
            ((290, 237), "Let go when the arrow points down the road."),
        )
        for index, (spot, words) in enumerate(steps):
            for x, y in (spot, (510, 214 + 86 * index)):
                canvas.plate((x - 16, y - 16, 32, 32), style.GOLD, cut=6)
                canvas.text(str(index + 1), (x, y), 22, style.INK, "center", face="Bold")
            canvas.paragraph(words, (540, 198 + 86 * index, 310, 80), 21, style.WHITE)
        tips = (
            (
                "objects/arrow",
                "Gates",
                "Pass the lit gate, then the next. The car slides, so turn early.",
            ),
            (
                "ui/icon_boost",
                "Boost",
                f"It overheats after {BOOST.overheat_after:g} seconds. Let go at the warning.",
            ),
            ("ui/icon_health", "Health", "Hits slow you down. Green repair strips mend the car."),
            (
                "ui/icon_scatter",
                "Recoil",
                "The scatter gun kicks hard. Fire it backward to go faster.",
            ),
        )
        for index, (picture, heading, words) in enumerate(tips):
            left = 50 + 299 * index
            canvas.plate((left, 482, 283, 190))
            canvas.picture(picture, (left + 44, 522), 44)
            canvas.heading(heading, (left + 80, 522), 28)
            canvas.paragraph(words, (left + 22, 560, 244, 108), 20, style.WHITE)
