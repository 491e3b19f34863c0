"""Writing a folder's figures as JSON, and as pages that need nothing but themselves."""

import base64
import hashlib
import json
from collections import defaultdict
from typing import Any

from markupsafe import Markup

from zhiyin.errors import StoreError
from zhiyin.evals import judge, measures, pages, ratings, summary
from zhiyin.evals.folder import Folder
from zhiyin.evals.records import CLIENTS, Record
from zhiyin.settings import write_private
from zhiyin.text.language import Language

PAGES: dict[Language, str] = {"en": "report.html", "zh": "report.zh-CN.html"}
SUMMARY, SPREADSHEET = "summary.json", "ratings.csv"
# By model and arm, each with the checks that it broke.
_Transcripts = defaultdict[tuple[str, str], list[tuple[Record, list[tuple[int, str]]]]]


def write(folder: Folder) -> dict[str, Any]:
    figures = summary.summarise(folder)
    write_private(folder.path / SUMMARY, json.dumps(figures, ensure_ascii=False, indent=1))
    courses, failed = _Transcripts(list), _Transcripts(list)
    for record in filter(summary.current, folder.records()):
        faults = [fault for each in summary.outcomes(record) for fault in each.faults]
        if faults or record.kind == CLIENTS:
            (failed if faults else courses)[record.model, record.arm.value].append((record, faults))
    style = pages.stylesheet()
    for language, name in PAGES.items():
        page = pages.render(
            "report.html",
            language,
            **figures,
            other_page=PAGES["en" if language == "zh" else "zh"],
            style=Markup(style),
            style_digest=base64.b64encode(hashlib.sha256(style.encode()).digest()).decode(),
            suite_names=summary.SUITES,
            shares=measures.SHARES,
            graded=judge.DIMENSIONS,
            courses=dict(courses),
            failed=dict(failed),
        )
        write_private(folder.path / name, page)
    if figures["review"]:
        try:
            (folder.path / SPREADSHEET).write_bytes(ratings.spreadsheet(folder))
        except OSError as error:
            raise StoreError(f"Cannot write {folder.path / SPREADSHEET}: {error.strerror}.") from None
    return figures
