import io

import pytest
from PIL import Image

from bot.ui import art

Image.new("P", (1, 1)).save(_blank := io.BytesIO(), "PNG")


@pytest.fixture(autouse=True)
def blank_pictures(request):
    """Attach one pixel in place of each picture, unless the test is marked `real_pictures`. Screens stay the same."""
    with pytest.MonkeyPatch.context() as patch:
        if not request.node.get_closest_marker("real_pictures"):
            for kind in (each for each in vars(art).values() if hasattr(each, "png")):
                patch.setattr(kind, "png", lambda picture: _blank.getvalue())
        yield
