#!/usr/bin/env python3
"""Makes the store listing in fastlane's layout, and checks it. See docs/store-listing.md."""
import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from xml.etree import ElementTree

import privacy
import store_rules

HERE = Path(__file__).resolve().parent
LAUNCHER = HERE.parent / "android/package/res"
ANDROID = "{http://schemas.android.com/apk/res/android}"
DAY_MS = 24 * 60 * 60 * 1000


def launcher_icon():
    """The store's icon is drawn from the launcher's, so that the two cannot differ."""
    paths = ElementTree.parse(LAUNCHER / "drawable/launcher_foreground.xml").iter("path")
    colours = ElementTree.parse(LAUNCHER / "values/colors.xml")
    return {"background": colours.findtext("color[@name='launcher_background']"),
            "shapes": [{"fill": path.get(ANDROID + "fillColor"), "path": path.get(ANDROID + "pathData")}
                       for path in paths]}


def past_games():
    return [line.split() for line in (HERE / "games.txt").read_text().splitlines() if line[0] != "#"]


def add_results(programs, data, games):
    """Leaves the games for the app to store and review, as two a day up to now."""
    converted = subprocess.run([programs / "kansosen-cli", "convert", "othello", "-", "--to", "native"],
                               input="\n".join(moves for _, _, moves in games), text=True, check=True,
                               stdout=subprocess.PIPE, env={**os.environ, "KANSOSEN_DATA_DIR": str(data)})
    (data / "undelivered").mkdir(exist_ok=True)
    for index, ((seat, level, _), line) in enumerate(zip(games, converted.stdout.splitlines())):
        ended = int(time.time() * 1000) - (len(games) - index) * DAY_MS // 2
        record = {**json.loads(line), "origin": "played", "started_at": ended, "updated_at": ended}
        record["players"][1 - int(seat)] = {"ai": f"othello-engine:level={level}"}
        record["ending"]["time"] = ended
        (data / "undelivered" / f"{record['id']}.json").write_text(json.dumps(record))


def take_pictures(programs, source, images, games):
    for folder in "screens", "phoneScreenshots", "tenInchScreenshots":
        (images / folder).mkdir(parents=True)
    with tempfile.TemporaryDirectory() as data:
        add_results(programs, Path(data), games)
        Path(data, "listing.json").write_text(json.dumps({
            "captions": json.loads((source / "captions.json").read_text(encoding="utf-8")),
            "icon": launcher_icon(), "results": len(games), "url": images.as_uri()}))
        settings = {"KANSOSEN_BENCHMARK_DATA": data, "KANSOSEN_SCREENSHOTS": str(images),
                    "KANSOSEN_TEST_LANGUAGE": source.name.split("-")[0], "QT_QPA_PLATFORM": "xcb",
                    "QT_QUICK_BACKEND": "software", "QT_SCALE_FACTOR": "2",
                    "LC_ALL": source.name.replace("-", "_") + ".UTF-8"}
        tour = subprocess.run(["xvfb-run", "-a", "-s", "-screen 0 2600x2000x24 -dpi 96", programs / "app_touch_tests",
                               "-input", HERE / "tour.qml"], env={**os.environ, **settings},
                              text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        if tour.returncode != 0:
            sys.exit(f"The pictures for {source.name} failed:\n{tour.stdout}")
    shutil.rmtree(images / "screens")


def convert_pictures(images):
    """Play wants an alpha channel in the icon, and in nothing else."""
    for file in images.rglob("*.png"):
        kind = "PNG32" if file.name == "icon.png" else "PNG24"
        subprocess.run(["gm", "convert", file, "-depth", "8", f"{kind}:{file}"], check=True)


def refuse(faults):
    if message := "\n".join(faults):
        sys.exit(message)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build folder with the tests")
    parser.add_argument("--trial", action="store_true",
                        help="try it with one language and one past game, and keep nothing")
    options = parser.parse_args()
    build = options.build.resolve()
    sources = sorted(title.parent for title in HERE.glob("*/title.txt"))

    refuse(fault for source in sources for fault in store_rules.text_faults(source))
    if privacy.PAGE.read_text(encoding="utf-8") != privacy.page():
        sys.exit("docs/privacy.md differs from the app's page. Run packaging/listing/privacy.py")
    if not (shutil.which("xvfb-run") and shutil.which("gm")):
        sys.exit("Skipped: the pictures need xvfb-run and GraphicsMagick")

    # An earlier listing stays until this one is whole.
    with tempfile.TemporaryDirectory() as scratch:
        for source in sources[-1:] if options.trial else sources:
            folder = Path(scratch, source.name)
            shutil.copytree(source, folder, ignore=shutil.ignore_patterns("*.json"))
            take_pictures(build / "bin", source, folder / "images", past_games()[-1 if options.trial else 0:])
            convert_pictures(folder / "images")
            refuse(store_rules.faults(folder))
        if not options.trial:
            listing = build / "fastlane/metadata/android"
            shutil.rmtree(listing, ignore_errors=True)
            shutil.copytree(scratch, listing)
            print(f"The listing is in {listing}")


if __name__ == "__main__":
    main()
