"""How text recognition reads figures as their picture gets worse: python benchmarks/recognition.py

Each picture holds 18 random amounts, in each of three fonts. A figure comes back right, masked as unreadable, or wrong.
"""

import io
import random
import time
from collections import Counter

import matplotlib
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from encevra.documents.pages.recognition import recognise
from encevra.documents.sources import UNREADABLE

FONTS = ("DejaVuSans", "STIXGeneral", "DejaVuSansMono-Bold")
FLAWS = ("clean", "grey paper", "screenshot", "fax", "tiny JPEG", "smudged", "blotted")


def picture(amounts: list[str], face: str, flaw: str, draw: random.Random) -> Image.Image:
    paper, ink = ("#c8c3b4", "#464646") if flaw == "grey paper" else ("white", "black")
    image = Image.new("RGB", (900, 340), paper)
    pen, font = ImageDraw.Draw(image), ImageFont.truetype(f"{matplotlib.get_data_path()}/fonts/ttf/{face}.ttf", 28)
    for index, amount in enumerate(amounts):
        x, y = 30 + 300 * (index % 3), 20 + 50 * (index // 3)
        pen.text((x, y), f"Fee {amount}", ink, font)
        x += int(font.getlength("Fee ")) + draw.randrange(50)
        if flaw == "smudged":
            image.paste(image.crop((x, y, x + 24, y + 36)).filter(ImageFilter.GaussianBlur(draw.randint(2, 5))), (x, y))
        elif flaw == "blotted":
            pen.ellipse((x, y + 4, x + 20, y + 30), "black")
    if flaw == "fax":
        return image.resize((450, 170)).convert("L").point(lambda shade: 255 * (shade > 150)).resize(image.size)
    if flaw == "tiny JPEG":
        image.resize((270, 102)).save(stream := io.BytesIO(), "JPEG", quality=35)
        return Image.open(stream)
    return image.resize((420, 158), Image.Resampling.LANCZOS) if flaw == "screenshot" else image


def main() -> None:
    draw = random.Random(0)
    print(f"{'':12} {'right':>6} {'masked':>7} {'wrong':>6} {'CPU s':>6}")
    for flaw in FLAWS:
        counts: Counter[str] = Counter()
        start = time.process_time()
        for face in FONTS:
            amounts = [f"{draw.randrange(100, 999_999) / 100:,.2f}" for _ in range(18)]
            for word in recognise(picture(amounts, face, flaw, draw)).words:
                text = word.text.removeprefix("Fee")
                if text == UNREADABLE or any(map(str.isdigit, text)):
                    counts["masked" if text == UNREADABLE else "right" if text in amounts else "wrong"] += 1
        print(
            f"{flaw:12} {counts['right']:6} {counts['masked']:7} {counts['wrong']:6} {time.process_time() - start:6.1f}"
        )


if __name__ == "__main__":
    main()
