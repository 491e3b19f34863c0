"""Two small books, and writers that put them in each format."""

import io
import textwrap
import zipfile

import docx

TITLE = {"en": "The Quiet Allotment", "zh": "阳台上的功课"}
CHAPTERS = {
    "en": {
        "Chapter 1 Night": [
            "A gardener cannot pull a seedling taller, and nobody can force sleep. When you have been awake "
            "for a long while, leave the bedroom and sort seed packets under a dim lamp until you yawn.",
            "Keep the same rising hour through the winter, however the night went, and let the afternoon "
            "tiredness gather like rain in a barrel.",
        ],
        "Chapter 2 Temper": [
            "Anger is a bonfire of dry prunings, fierce and quickly over. Before you answer a neighbour who "
            "has wronged you, carry the watering can to the far hedge and back, and notice your shoulders.",
        ],
        "Chapter 3 Fallow Ground": [
            "Grief is a fallow field. Nothing seems to grow there for a season after a death, and the "
            "kindest work is to walk its edge each day with a friend who remembers what was planted.",
        ],
    },
    "zh": {
        "第一章 夜里": [
            "苗是拔不高的，觉也是逼不出来的。失眠的夜里，与其在床上硬躺着，不如起身到阳台上，就着一盏小灯挑拣种子，等打了哈欠再回屋去。",
            "不管头一晚睡得怎样，早上都在同一个钟点起来浇花，让困意像缸里的雨水一样慢慢攒起来。",
        ],
        "第二章 火气": [
            "愤怒像一堆干枝，烧得猛，灭得也快。想冲邻居发火之前，先提着水壶走到楼下再走回来，留意自己的肩膀是不是还端着。",
        ],
        "第三章 休耕": [
            "哀伤是一块休耕的地。亲人去世以后的那一季，地里什么也不长，这时最好的照料，是约一位记得这里种过什么的老朋友，每天沿着田埂走一走。",
        ],
    },
}
REFERENCE = "Marrow, P. (1987). Soil and the settled mind. Leeds: Hedgerow Press."


def expected(language):
    return [(chapter, "\n".join(paragraphs)) for chapter, paragraphs in CHAPTERS[language].items()]


def wrapped(paragraph):
    return textwrap.wrap(paragraph, 60 if paragraph.isascii() else 24)


def text(language, wrap=False):
    lines = [TITLE[language], "", "Contents" if language == "en" else "目录", *CHAPTERS[language], ""]
    for chapter, paragraphs in CHAPTERS[language].items():
        lines += [chapter, ""]
        for paragraph in paragraphs:
            lines += [*(wrapped(paragraph) if wrap else [paragraph]), ""]
    return "\n".join([*lines, "References" if language == "en" else "参考文献", "", REFERENCE, ""])


def markdown(language):
    parts = [
        f"# {TITLE[language]}",
        "## Contents",
        "\n".join(f"- [{each}](#x)" for each in CHAPTERS[language]),
    ]
    for chapter, paragraphs in CHAPTERS[language].items():
        parts += [f"## {chapter}", *("\n".join(wrapped(paragraph)) for paragraph in paragraphs)]
    return "\n\n".join([*parts, "## Index", "### S", "seeds, 1, 4\n\nsleep and the lack of it, 2"])


def word(language, style="Heading 1", edit=lambda document: None):
    document = docx.Document()
    if style and style not in document.styles:
        document.styles.add_style(style, docx.enum.style.WD_STYLE_TYPE.PARAGRAPH)
    document.add_paragraph(TITLE[language], "Title")
    for chapter, paragraphs in CHAPTERS[language].items():
        document.add_paragraph(chapter, style)
        for paragraph in paragraphs:
            document.add_paragraph(paragraph)
    edit(document)
    document.save(file := io.BytesIO())
    return file.getvalue()


def zipped(members):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def epub_members(language, version=3):
    """The files are named against the reading order, and only the contents know the chapters' titles."""
    names = dict(zip(("z 1", "y", "x"), CHAPTERS[language], strict=True))
    href = {name: f"text/{name.replace(' ', '%20')}.xhtml" for name in names}
    links = "".join(f'<li><a href="{href[name]}">{title}</a></li>' for name, title in names.items())
    points = "".join(
        f'<navPoint><navLabel><text>{title}</text></navLabel><content src="{href[name]}#top"/></navPoint>'
        for name, title in names.items()
    )
    contents = {
        3: '<item id="nav" href="nav.xhtml" properties="nav"/>',
        2: '<item id="ncx" href="toc.ncx" media-type="application/x-dtbncx+xml"/>',
    }[version]
    items = "".join(f'<item id="{name[0]}" href="{href[name]}"/>' for name in sorted(names))
    spine = "".join(f'<itemref idref="{name[0]}"/>' for name in names)
    pages = {
        f"OPS/text/{name}.xhtml": '<?xml version="1.0"?><html><head><title/></head><body><div id="top">'
        + f"<h2>{title.split()[-1]}</h2>"
        + "".join(f'<p>{each}<a epub:type="noteref">1</a></p>' for each in CHAPTERS[language][title])
        + "</div></body></html>"
        for name, title in names.items()
    }
    return pages | {
        "mimetype": "application/epub+zip",
        "META-INF/container.xml": '<container><rootfile full-path="OPS/book.opf"/></container>',
        "OPS/book.opf": '<package xmlns="http://www.idpf.org/2007/opf" xmlns:dc="http://purl.org/dc/elements/1.1/">'
        f"<metadata><dc:title>{TITLE[language]}</dc:title></metadata>"
        f"<manifest>{contents}{items}</manifest><spine>{spine}</spine></package>",
        "OPS/nav.xhtml": f'<html><body><nav epub:type="toc"><ol>{links}</ol></nav></body></html>',
        "OPS/toc.ncx": f'<ncx xmlns="http://www.daisy.org/z3986/2005/ncx/"><navMap>{points}</navMap></ncx>',
    }


def pdf(pages, outline=(), trailer=""):
    """A page is a list of (text, size, baseline), or its drawing commands. `outline` holds (title, page)."""
    descriptor = "/FontName/STSong-Light/Flags 4/FontBBox[0 -200 1000 900]/Ascent 880/Descent -120"
    fonts = (
        "/Latin<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>"
        "/Han<</Type/Font/Subtype/Type0/BaseFont/STSong-Light/Encoding/UniGB-UCS2-H/DescendantFonts[<<"
        "/Type/Font/Subtype/CIDFontType0/BaseFont/STSong-Light"
        f"/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)/Supplement 2>>/FontDescriptor<<{descriptor}>>>>]>>"
    )
    first_mark = 4 + 2 * len(pages)
    kids = " ".join(f"{4 + 2 * at} 0 R" for at in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R/Outlines 3 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>",
        f"<</First {first_mark} 0 R>>" if outline else "<<>>",
    ]
    for page in pages:
        stream = page if isinstance(page, str) else "\n".join(_shown(*line) for line in page)
        resources = f"/MediaBox[0 0 420 600]/Resources<</Font<<{fonts}>>>>"
        objects.append(f"<</Type/Page/Parent 2 0 R{resources}/Contents {len(objects) + 2} 0 R>>")
        objects.append(f"<</Length {len(stream)}>>stream\n{stream}\nendstream")
    for at, (title, page) in enumerate(outline, 1):
        following = f"/Next {first_mark + at} 0 R" if at < len(outline) else ""
        objects.append(
            f"<</Title<feff{title.encode('utf-16-be').hex()}>/Dest[{2 + 2 * page} 0 R/Fit]{following}>>"
        )
    body, table = "%PDF-1.4\n", ""
    for number, content in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{content}\nendobj\n"
    size = len(objects) + 1
    ending = f"trailer<</Size {size}/Root 1 0 R{trailer}>>\nstartxref\n{len(body)}\n%%EOF"
    return f"{body}xref\n0 {size}\n0000000000 65535 f \n{table}{ending}".encode()


def _shown(line, size, baseline):
    font, encoding = ("Latin", "ascii") if line.isascii() else ("Han", "utf-16-be")
    return f"BT /{font} {size} Tf 50 {baseline} Td <{line.encode(encoding).hex()}> Tj ET"


def pdf_pages(language, heading_size=16):
    """A chapter a page, under a running header and over a page number."""
    pages = []
    for number, (chapter, paragraphs) in enumerate(CHAPTERS[language].items(), 1):
        lines, baseline = [(TITLE[language], 9, 570), (chapter, heading_size, 520)], 490
        for paragraph in paragraphs:
            for line in wrapped(paragraph):
                lines.append((line, 11, baseline))
                baseline -= 14
            baseline -= 10
        pages.append([*lines, (f"- {number} -", 9, 30)])
    return pages
