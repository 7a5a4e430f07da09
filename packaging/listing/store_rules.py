"""What Google Play accepts in a listing."""
import struct

MOST_CHARACTERS = {"title.txt": 30, "short_description.txt": 80, "full_description.txt": 4000}
MEGABYTE = 1_000_000
# PNG's colour types.
OPAQUE, WITH_ALPHA = 2, 6


def text_faults(folder):
    for name, most in MOST_CHARACTERS.items():
        length = len((folder / name).read_text(encoding="utf-8").strip())
        if not 0 < length <= most:
            yield f"{folder / name} has {length} characters, and must have from 1 to {most}"


def picture_faults(file, sizes, colours, most_bytes):
    if not file.exists():
        yield f"{file} is missing"
        return
    content = file.read_bytes()
    width, height, depth, colour_type = struct.unpack(">IIBB", content[16:26])
    if (width, height) not in sizes:
        yield f"{file} is {width} by {height} pixels, and must be one of {sizes}"
    if (depth, colour_type) != (8, colours):
        yield f"{file} must be a {24 if colours == OPAQUE else 32}-bit PNG"
    if len(content) > most_bytes:
        yield f"{file} has over {most_bytes} bytes"


def faults(folder):
    """Of one language's folder."""
    yield from text_faults(folder)
    images = folder / "images"
    yield from picture_faults(images / "icon.png", [(512, 512)], WITH_ALPHA, MEGABYTE)
    yield from picture_faults(images / "featureGraphic.png", [(1024, 500)], OPAQUE, MEGABYTE)
    for device in "phoneScreenshots", "tenInchScreenshots":
        files = sorted((images / device).glob("*.png"))
        if not 2 <= len(files) <= 8:
            yield f"{images / device} has {len(files)} pictures, and must have from 2 to 8"
        for file in files:
            # Play takes others too, but promotes only 9:16 and 16:9 of at least 1080 pixels.
            yield from picture_faults(file, [(1080, 1920), (2560, 1440)], OPAQUE, 8 * MEGABYTE)
