"""Parts of a picture that are already in its palette, so that they are pasted with no conversion."""

from typing import NamedTuple

from PIL import Image

from bot.ui.art.palette import indexed, solid


class Sprite(NamedTuple):
    pixels: Image.Image
    mask: Image.Image

    def lay(self, picture: Image.Image, left: int, top: int) -> None:
        picture.paste(self.pixels, (left, top), self.mask)

    def centre(self, picture: Image.Image, x: int, y: int) -> None:
        self.lay(picture, x - self.mask.width // 2, y - self.mask.height // 2)


def sprite(image: Image.Image) -> Sprite:
    return Sprite(indexed(image), solid(image))
