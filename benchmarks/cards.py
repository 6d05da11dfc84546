"""A deck's time as a multiple of a bare reportlab script's, and its peak memory.

Run it with `make bench`. It exits with 1 if a target is missed. To time protograf too, name a
Python that has it: PROTOGRAF_PYTHON=path/to/python make bench
"""

import compileall
import csv
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import printplay

RUNS = 9
MOST_TIMES_BARE = 1.5
MOST_MB, MOST_MB_IF_HUGE = 200, 550
SYLLABLES = "ba ce di fo gu ha ke li mo nu pa re si to vu wa ster ing and the or ex".split()  # noqa: SIM905

BARE = """
import csv
from reportlab.lib.pagesizes import A4
from reportlab.lib.utils import simpleSplit
from reportlab.pdfgen.canvas import Canvas

canvas = Canvas("bare.pdf", pagesize=A4)
for n, row in enumerate(csv.DictReader(open("text.csv", encoding="utf-8"))):
    if n and n % 9 == 0:
        canvas.showPage()
    x, y = 27 + n % 3 * 180, 547 - n % 9 // 3 * 252
    canvas.roundRect(x + 8, y + 8, 164, 236, 8)
    canvas.setFont("Helvetica-Bold", 14)
    canvas.drawCentredString(x + 90, y + 220, row["Title"])
    canvas.setFont("Helvetica", 10)
    for i, line in enumerate(simpleSplit(row["Text"], "Helvetica", 10, 146)):
        canvas.drawString(x + 17, y + 110 - 12 * i, line)
canvas.save()
"""
PROTOGRAF = """
from protograf import *

Create(filename="protograf.pdf", margin=0.7)
Data(filename="text.csv")
Deck(width=6.35, height=8.89)
Card("*", rectangle(x=0.3, y=0.3, width=5.75, height=8.29, rounding=0.3))
Card("*", text(text=T("{{ Title }}"), x=3.17, y=1.2, font_size=14))
Card("*", text(text=T("{{ Text }}"), x=0.6, y=4.5, width=5.15, height=4, wrap=True, font_size=10))
Save()
"""
# Made in a process of their own, so that they count in no later peak.
PHOTOGRAPHS = """
from PIL import Image

for n in range(100):
    scene = [Image.effect_noise((20, 15), 70).resize((1000, 750), Image.BICUBIC) for _ in "rgb"]
    grain = [Image.effect_noise((1000, 750), 40) for _ in "rgb"]
    picture = Image.blend(Image.merge("RGB", scene), Image.merge("RGB", grain), 0.25)
    picture.save(f"{n}.jpg", quality=92)
    picture.save(f"{n}.png", compress_level=1)
"""
# Just under the limit of 100 megapixels. Pillow holds such a picture in up to 396 MB.
HUGE = """
from PIL import Image

small = Image.merge("RGBA", [Image.effect_noise((220, 180), 70) for _ in "rgba"])
kinds = {"rgba.png": small, "rgb.png": small.convert("RGB"), "palette.png": small.quantize()}
kinds["16-bit.png"] = small.convert("L").convert("I").point(lambda n: n * 257).convert("I;16")
kinds["rgb.jpg"] = kinds["rgb.png"]
for name, picture in kinds.items():
    picture.resize((11_000, 9_000), Image.NEAREST).save(f"huge-{name}", compress_level=1)
"""


def write_list(path, count, ending=""):
    """Different cards of 15 to 30 words, from a vocabulary of 2,000."""
    rng = random.Random(1)
    words = ["".join(rng.choices(SYLLABLES, k=rng.randint(1, 3))) for _ in range(2_000)]
    with path.open("w", newline="", encoding="utf-8") as file:
        rows = csv.writer(file)
        rows.writerow(["Title", "Text", "Picture"][: 3 if ending else 2])
        for n in range(count):
            text = " ".join(rng.choices(words, k=rng.randint(15, 30))).capitalize() + "."
            cells = [f"{rng.choice(words).title()} {n}", text, f"{n % 100}{ending}"]
            rows.writerow(cells[: 3 if ending else 2])


def measure(command, folder):
    """Seconds and peak MB."""
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command} failed")
    return time.perf_counter() - start, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def verdict(is_met, target):
    return f"target {target}: {'met' if is_met else 'MISSED'}"


def main(folder):
    compileall.compile_dir(Path(printplay.__file__).parent, quiet=1)  # as pip does on installing
    ours = [sys.executable, "-m", "printplay", "cards", "--paper", "a4"]
    write_list(folder / "text.csv", 1_000)
    jobs = {"bare reportlab": [sys.executable, "-c", BARE], "printplay": [*ours, "text.csv"]}
    runs = [{job: measure(command, folder) for job, command in jobs.items()} for _ in range(RUNS)]
    bare, taken = (statistics.median(run[job][0] for run in runs) for job in jobs)
    peak = max(run["printplay"][1] for run in runs)
    met = [taken / bare <= MOST_TIMES_BARE, peak < MOST_MB]
    print(f"1,000 text cards, bare reportlab {bare:6.2f} s")
    print(f"1,000 text cards, printplay      {taken:6.2f} s  {peak:.0f} MB", end="")
    print(f"  {taken / bare:.2f} × bare  {verdict(all(met), MOST_TIMES_BARE)}")
    if python := os.environ.get("PROTOGRAF_PYTHON"):
        (folder / "theirs.py").write_text(PROTOGRAF)
        theirs, peak = measure([python, "theirs.py"], folder)
        print(f"1,000 text cards, protograf      {theirs:6.2f} s  {peak:.0f} MB", end="")
        print(f"  {theirs / taken:.0f} × ours")
    measure([sys.executable, "-c", PHOTOGRAPHS], folder)
    for ending in (".jpg", ".png"):
        write_list(folder / "photos.csv", 500, ending)
        taken, peak = measure([*ours, "photos.csv"], folder)
        given = sum(file.stat().st_size for file in folder.glob(f"*{ending}")) / 1e6
        made = (folder / "output" / "cards.pdf").stat().st_size / 1e6
        met.append(peak < MOST_MB)
        print(f"500 cards, 100 {ending} photographs  {taken:6.2f} s  {peak:.0f} MB", end="")
        print(f"  ({given:.0f} MB in, {made:.0f} MB out)  {verdict(met[-1], f'{MOST_MB} MB')}")
    measure([sys.executable, "-c", HUGE], folder)
    for file in sorted(folder.glob("huge-*")):
        (folder / "one.csv").write_text(f"Title,Picture\nHuge,{file.name}\n")
        taken, peak = measure([*ours, "one.csv"], folder)
        met.append(peak < MOST_MB_IF_HUGE)
        print(f"99 megapixels, {file.name:<18}{taken:6.2f} s  {peak:.0f} MB", end="")
        print(f"  {verdict(met[-1], f'{MOST_MB_IF_HUGE} MB')}")
    return not all(met)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(Path(scratch)))
