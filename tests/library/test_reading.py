import re
import struct

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.library import books
from zhiyin.library.reading import chapters, formats, markup, plain
from zhiyin.library.reading.blocks import Block, Document, heading_level, letters
from zhiyin.library.reading.refusal import Unreadable
from zhiyin.library.reading.wrapping import unwrap
from zhiyin.text.language import units

WRITERS = {
    "book.txt": lambda language: books.text(language).encode(),
    "wrapped.txt": lambda language: books.text(language, wrap=True).encode(),
    "notepad.txt": lambda language: books.text(language).replace("\n", "\r\n").encode("utf-8-sig"),
    "wide.txt": lambda language: books.text(language).encode("utf-16"),
    "gb.txt": lambda language: books.text(language, wrap=True).encode("gb18030"),
    "book.md": lambda language: books.markdown(language).encode(),
    "unmarked.md": lambda language: books.text(language).encode(),
    "book.docx": books.word,
    "localised.docx": lambda language: books.word(language, "标题 1"),
    "unstyled.docx": lambda language: books.word(language, None),
    "three.epub": lambda language: books.zipped(books.epub_members(language, 3)),
    "two.epub": lambda language: books.zipped(books.epub_members(language, 2)),
    "large headings.pdf": lambda language: books.pdf(books.pdf_pages(language)),
    "worded headings.pdf": lambda language: books.pdf(books.pdf_pages(language, heading_size=11)),
    "really a pdf.txt": lambda language: books.pdf(books.pdf_pages(language)),
    "really an epub.pdf": lambda language: books.zipped(books.epub_members(language)),
    "really markdown.docx": lambda language: books.markdown(language).encode(),
}
SENTENCE = "Water the beans before the sun is high, and they will forgive a great deal."
PICTURE = "q 400 0 0 580 10 10 cm BI /W 1 /H 1 /CS /G /BPC 8 /F /AHx ID 80> EI Q"
PASSWORD = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'ab' * 32}>/U<{'cd' * 32}>>>/ID[<00><00>]"


@pytest.fixture
def read(tmp_path):
    def read(name, data):
        (tmp_path / "file").write_bytes(data.encode() if isinstance(data, str) else data)
        return formats.read(tmp_path / "file", name)

    return read


def contents(manuscript):
    return [(" / ".join(passage.headings), passage.text) for passage in manuscript.passages]


def with_encryption(algorithm, file):
    listing = (
        f'<encryption><EncryptedData><EncryptionMethod Algorithm="{algorithm}"/>'
        f'<CipherData><CipherReference URI="{file}"/></CipherData></EncryptedData></encryption>'
    )
    return books.zipped(books.epub_members("en") | {"META-INF/encryption.xml": listing})


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("name", WRITERS)
def test_every_format_gives_the_same_chapters_and_text(read, name, language):
    manuscript = read(name, WRITERS[name](language))
    assert contents(manuscript) == books.expected(language)
    assert manuscript.book.language == language
    assert manuscript.digest == read("book.txt", books.text(language)).digest
    assert manuscript.book.title == (name[:-4] if manuscript.book.format == "pdf" else books.TITLE[language])


def test_an_outline_names_chapters_that_nothing_on_the_page_marks(read):
    pages = [[line for line in page if line[1] != 16] for page in books.pdf_pages("en")]
    manuscript = read("book.pdf", books.pdf(pages, [("Rest", 1), ("Feelings", 2)]))
    assert [(passage.headings, passage.page) for passage in manuscript.passages] == [
        (("Rest",), 1),
        (("Feelings",), 2),
    ]


def test_a_sentence_is_mended_across_hyphens_pages_and_running_headers(read):
    lines = [
        "Most of us find it far easier to be patient with a slow and unre-",
        "warding plant than with ourselves, and the practice of self-",
        "compassion begins when we notice that difference and then",
        "ask what it would cost to close it by a little on a single day,",
        "which is seldom as much as we have been fearing it would.",
    ]
    pages = [
        [(f"{number}  On Patience", 11, 570), *((line, 11, 520 - 14 * at) for at, line in enumerate(part))]
        for number, part in ((7, lines[:3]), (8, lines[3:]))
    ]
    (passage,) = read("book.pdf", books.pdf(pages)).passages
    assert passage.text == " ".join(lines).replace("unre- ", "unre").replace("self- ", "self-")


@pytest.mark.parametrize(
    ("lines", "known", "whole"),
    [
        (["a deep-", "rooted fear"], {"deep-rooted"}, "a deep-rooted fear"),
        (["be self-", "ish"], (), "be selfish"),
        (["all-or-", "nothing"], (), "all-or-nothing"),
        (["做一次 CBT", "练习，", "“慢慢来”"], (), "做一次 CBT练习，“慢慢来”"),
    ],
)
def test_line_ends(lines, known, whole):
    assert unwrap(lines, known) == whole


@pytest.mark.parametrize(
    ("line", "level"),
    [
        ("CHAPTER IV", 2),
        ("Chapter Twelve: Rain", 2),
        ("第十二章　雨", 2),
        ("第1章认识焦虑", 2),
        ("第二部分 练习", 1),
        ("第三节 呼吸", 3),
        ("Chapter 2 showed how this works", 0),
        ("第三章里我们讲过呼吸", 0),
        ("第一章 夜里 …… 3", 0),
        ("Part of the trouble", 0),
    ],
)
def test_headings_by_wording(line, level):
    assert heading_level(line) == level


def test_parts_hold_chapters_and_a_title_may_follow_its_number(read):
    manuscript = read(
        "book.txt", f"Part One\n\nChapter 1\nBeans\n\n{SENTENCE}\n\n1.1 Poles\n\nThen: {SENTENCE}"
    )
    assert [path for path, _ in contents(manuscript)] == [
        "Part One / Chapter 1 Beans",
        "Part One / Chapter 1 Beans / 1.1 Poles",
    ]
    assert [(each.title, each.start, each.end) for each in manuscript.book.chapters] == [
        ("Chapter 1 Beans", 0, 2)
    ]


def test_text_after_contents_is_kept_though_no_heading_ends_them(read):
    manuscript = read("book.txt", f"Contents\n\n1. Beans and their ways\nPeas . . . . . 9\n\n{SENTENCE}")
    assert contents(manuscript) == [("", SENTENCE)]


def test_contents_with_no_heading_are_known_by_their_lines_and_short_lines_head_prose(read):
    listing = "Chapter 1 Beans 3\nExercise 4\nChapter 2 Peas 9\nExercise 11\n\n"
    body = f"Chapter 1 Beans\n\nExercise\n\n{SENTENCE}\n\nChapter 2 Peas\n\nExercise\n\nAgain: {SENTENCE}"
    assert contents(read("book.txt", listing + body)) == [
        ("Chapter 1 Beans / Exercise", SENTENCE),
        ("Chapter 2 Peas / Exercise", f"Again: {SENTENCE}"),
    ]


def test_headings_that_every_chapter_repeats_are_not_taken_for_contents(read):
    sections = "### Goals\n- dig the {0} bed over\n### Tools\n- a fork for the {0}\n"
    text = "".join(f"## {crop}\n{sections.format(crop)}" for crop in ("Beans", "Peas"))
    paths = ["Beans / Goals", "Beans / Tools", "Peas / Goals", "Peas / Tools"]
    assert [path for path, _ in contents(read("book.md", text))] == paths


def test_a_book_with_no_heading_after_its_copyright_page_is_not_lost(read):
    body = "\n\n".join(f"Day {number}. {SENTENCE}" for number in range(80))
    passages = read("book.txt", f"Copyright\n\nPrinted at the Hedgerow Press.\n\n{body}").passages
    assert "Day 79" in passages[-1].text
    assert "Hedgerow" not in passages[0].text


def test_tables_are_read_a_row_a_line(read):
    def add_table(document):
        cells = document.add_table(2, 2)._cells
        for cell, text in zip(cells, ("Thought", "Answer", "It is ruined", "One row is"), strict=True):
            cell.text = text

    rows = "Thought | Answer\nIt is ruined | One row is"
    assert read("book.docx", books.word("en", edit=add_table)).passages[-1].text.endswith(rows)
    table = "# Beans\n\n|Thought|Answer|\n|-|-|\n|It is **ruined**|One row is|"
    assert read("book.md", table).passages[0].text == rows


def test_obfuscated_fonts_are_not_drm(read):
    data = with_encryption("http://www.idpf.org/2008/embedding", "OPS/font")
    assert contents(read("book.epub", data)) == books.expected("en")


def test_entities_are_neither_expanded_nor_fetched(read, tmp_path):
    (secret := tmp_path / "secret").write_text("Marigold")
    subset = f'<!DOCTYPE x [<!ENTITY inner "Marigold"><!ENTITY outer SYSTEM "{secret.as_uri()}">]>'
    members = books.epub_members("en", 2)
    for name in ("OPS/book.opf", "OPS/toc.ncx", "OPS/text/y.xhtml"):
        body = members[name].removeprefix('<?xml version="1.0"?>')
        members[name] = subset + re.sub("(Quiet|Night|bonfire)", r"\1&inner;&outer;", body)
    namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    paragraph = f"<p><r><t>{SENTENCE}&inner;&outer;</t></r></p>"
    document = {
        "word/document.xml": f'{subset}<document xmlns="{namespace}"><body>{paragraph}</body></document>'
    }
    for name, data in (("book.epub", members), ("book.docx", document)):
        assert "Marigold" not in repr(read(name, books.zipped(data)))


REFUSED = {
    "scanned.pdf": ("scanned", books.pdf([PICTURE] * 3)),
    "watermarked.pdf": (
        "scanned",
        books.pdf([f"{PICTURE} BT /Latin 9 Tf 9 9 Td ({SENTENCE[:-1]}) Tj ET"] * 3),
    ),
    "with a title page.pdf": ("scanned", books.pdf([[(SENTENCE, 11, 300)], PICTURE, PICTURE])),
    "blank.pdf": ("empty", books.pdf([""])),
    "locked.pdf": ("encrypted", books.pdf(books.pdf_pages("en"), trailer=PASSWORD)),
    "cut.pdf": ("corrupt", books.pdf(books.pdf_pages("en"))[:200]),
    "junk.pdf": ("corrupt", b"404 not found"),
    "locked.docx": ("encrypted", b"\xd0\xcf\x11\xe0" + bytes(600) + "EncryptedPackage".encode("utf-16-le")),
    "old.doc": ("unsupported", b"\xd0\xcf\x11\xe0" + bytes(600) + "WordDocument".encode("utf-16-le")),
    "drm.epub": (
        "encrypted",
        with_encryption("http://www.w3.org/2001/04/xmlenc#aes128-cbc", "OPS/text/y.xhtml"),
    ),
    "hollow.epub": ("corrupt", books.zipped({"mimetype": "application/epub+zip"})),
    "sheet.docx": ("unsupported", books.zipped({"xl/workbook.xml": ""})),
    "picture.txt": ("unsupported", b"\x89PNG\r\n\x1a\n" + bytes(100)),
    "noise.txt": ("corrupt", bytes(range(256)) * 8),
    "table.csv": ("unsupported", b"name,count\nbeans,4\n"),
    "spaces.txt": ("empty", b" \r\n\t"),
    "headings.md": ("empty", b"# One\n## Two\n"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_refusals_name_their_cause(read, name):
    cause, data = REFUSED[name]
    with pytest.raises(Unreadable) as refusal:
        read(name, data)
    assert refusal.value.cause == cause


@pytest.mark.parametrize("stated", [200_000, 10])
def test_an_archive_that_expands_too_far_is_refused_whatever_size_it_states(read, monkeypatch, stated):
    monkeypatch.setattr("zhiyin.library.reading.archive.EXPANDED_LIMIT", 100_000)
    data = books.zipped(books.epub_members("en") | {"OPS/padding": bytes(200_000)})
    with pytest.raises(Unreadable) as refusal:
        read("book.epub", data.replace(struct.pack("<I", 200_000), struct.pack("<I", stated)))
    assert refusal.value.cause == "expands"


@settings(max_examples=40)
@given(
    st.lists(
        st.tuples(st.sampled_from(["rain ", "Rain fell. ", "雨", "下雨了。"]), st.integers(9, 700)),
        max_size=4,
    )
)
def test_passages_lose_no_text_and_stay_short(runs):
    paragraphs = [
        "".join(f"{at}x{number}{piece}" for number in range(count)).strip()
        for at, (piece, count) in enumerate(runs)
    ]
    _, passages = chapters.divide(Document([Block("Weather", 1), *map(Block, paragraphs)]))
    assert letters("".join(passage.text for passage in passages)) == letters("".join(paragraphs))
    assert all(units(passage.text) < 400 for passage in passages)


@settings(max_examples=150)
@given(
    st.lists(
        st.sampled_from(
            [*"\n\n -=\t　\xad。a雨", "Chapter 1", "目录", "<td>", "<h1>", "</p>", "<a/>", SENTENCE]
        )
    )
)
def test_no_text_trips_the_readers_or_leaves_an_empty_passage(pieces):
    text = "".join(pieces)
    for document in (plain.read(text), Document(markup.blocks(text))):
        assert all(letters(passage.text) for passage in chapters.divide(document)[1])
