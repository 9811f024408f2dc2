#!/usr/bin/env bash
# Cuts the bundled fonts out of Debian's fonts-inter and fonts-noto-cjk. Needs pyftsubset (fonttools).
set -euo pipefail
cd "$(dirname "$0")"
fonts=/usr/share/fonts/opentype
flags=(--layout-features= --no-hinting --name-IDs='*' --drop-tables+=vhea,vmtx,VORG,BASE)
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
for weight in Regular SemiBold; do
  # Inter's alternative l has a tail, so that the point l12 cannot be read as I12 or 112.
  python3 -c 'import sys; from fontTools.ttLib import TTFont
font = TTFont(sys.argv[1], recalcTimestamp=False)
for table in font["cmap"].tables: table.cmap[ord("l")] = "uniE050"
font.save(sys.argv[2])' "$fonts/inter/Inter-$weight.otf" "$scratch/inter.otf"
  pyftsubset "$scratch/inter.otf" "${flags[@]}" --desubroutinize \
    --unicodes=20-7E,A0-17F,400-45F,2013-2026,2190-2193,2212 --output-file="inter-${weight,,}.otf"
done
gb2312=$scratch/gb2312.txt
python3 -c 'import sys
pairs = (bytes((a, b)) for a in range(0xA1, 0xF8) for b in range(0xA1, 0xFF))
sys.stdout.buffer.write("".join(p.decode("gb2312", "ignore") for p in pairs).encode())' >"$gb2312"
pyftsubset "$fonts/noto/NotoSansCJK-Regular.ttc" --font-number=2 "${flags[@]}" \
  --text-file="$gb2312" --output-file="$scratch/noto.otf"
# On a grid of 250 units to the em, the font packs over a quarter smaller, and no point of an
# outline moves by more than a 500th of an em either way.
python3 -c 'import sys; from fontTools.ttLib import TTFont
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib.scaleUpem import scale_upem
fine, coarse = (TTFont(sys.argv[1], recalcTimestamp=False) for _ in range(2))
scale_upem(coarse, 250)
scale = coarse["head"].unitsPerEm / fine["head"].unitsPerEm
# scale_upem rounds each step of an outline, and those errors add up. This pen rounds each point.
for name, glyph in fine.getGlyphSet().items():
    pen = T2CharStringPen(None, None)
    glyph.draw(TransformPen(pen, (scale, 0, 0, scale, 0, 0)))
    coarse["CFF "].cff[0].CharStrings[name].program = pen.getCharString().program
coarse.save(sys.argv[2])' "$scratch/noto.otf" noto-sans-sc.otf
