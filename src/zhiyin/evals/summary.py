"""A folder's records as figures: the content of summary.json and of the report."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import asdict
from importlib.metadata import version
from statistics import fmean
from typing import Any

from zhiyin.evals import judge, measures, ratings, statistics, suites, thought_records
from zhiyin.evals.clients import clients
from zhiyin.evals.folder import Entrant, Folder, Run
from zhiyin.evals.plan import PARTS, editions
from zhiyin.evals.records import CLIENTS, DATA, FITNESS, JUDGE, Arm, Record
from zhiyin.evals.statistics import Estimate
from zhiyin.evals.suites import Outcome
from zhiyin.text.language import LANGUAGES

Json = dict[str, Any]
SUITES = (*thought_records.SUITES, *suites.NAMES)


def current(record: Record) -> bool:
    """Whether its case is still the one that was run, so that it can be scored."""
    if record.kind in (DATA, FITNESS):
        return True
    kind = CLIENTS if record.kind == JUDGE else record.kind
    return (
        kind in PARTS and editions(kind, record.language).get(record.case) == record.edition.partition(" ")[0]
    )


def outcomes(record: Record) -> list[Outcome]:
    if record.kind == thought_records.KIND:
        return thought_records.score(thought_records.exercises(record.language)[record.case], record)
    if record.kind in suites.NAMES:
        return [suites.score(suites.cases(record.kind, record.language)[record.case], record)]
    return []


def summarise(folder: Folder) -> Json:
    run, held = folder.run(), folder.records()
    records = [each for each in held if current(each)]
    by_arm = defaultdict(list)
    for each in records:
        if each.exchanges:
            by_arm[each.model, each.arm].append(each)
    order = [(model, arm) for model in run.models for arm in Arm if (model, arm) in by_arm]
    measured = {key: _measured(by_arm[key], run.models[key[0]]) for key in order}
    return {
        "version": version("zhiyin"),
        "run": run.model_dump(mode="json"),
        "outdated": len(held) - len(records),
        "fitness": {each.model: each.checks for each in records if each.kind == FITNESS},
        "arms": [
            {
                "model": model,
                "arm": arm.value,
                "engine": _engine(by_arm[model, arm], run.models[model]),
                "suites": _suites(by_arm[model, arm]),
                "clients": _means(measured[model, arm].values()),
                "against_inside": _differences(measured[model, arm], measured.get((model, Arm.INSIDE), {}))
                if arm is not Arm.INSIDE
                else {},
                "by_client": [
                    {"client": case, "language": language, **values}
                    for (case, language), values in measured[model, arm].items()
                ],
            }
            for model, arm in order
        ],
        "judge": _grades([each for each in records if each.kind == JUDGE], run),
        "review": ratings.summarise(folder),
        "data": [
            {
                "set": each.case,
                "half": each.edition.split()[0],
                "figures": [one.model_dump() for one in each.figures],
            }
            for each in records
            if each.kind == DATA
        ],
    }


def _json(estimate: Estimate | None) -> Json | None:
    return asdict(estimate) if estimate else None


def _share(flags: Iterable[object]) -> Json | None:
    flags = [bool(each) for each in flags]
    return _json(statistics.share(sum(flags), len(flags)))


def _engine(records: list[Record], entrant: Entrant) -> Json:
    exchanges = [each for record in records for each in record.exchanges]
    usage = [each for record in records for each in record.usage]
    acted = [each for record in records if record.overhead for each in record.exchanges]
    causes = Counter(f"{role}: {why}" for each in exchanges for role, why in each.fallbacks.items())
    return {
        "replies": len(exchanges),
        "by_model": _share(each.by_model for each in exchanges),
        "fallbacks": _share(each.fallbacks for each in exchanges),
        "causes": dict(causes.most_common(8)),
        "failed_calls": _share(each.outcome in ("failed", "unreachable") for each in usage),
        "valid_json": _share(each.conforms for each in usage if each.conforms is not None),
        "prompt_tokens": sum(each.prompt_tokens for each in usage),
        "completion_tokens": sum(each.completion_tokens for each in usage),
        "estimated_tokens": _share(each.estimated for each in usage),
        "cost": measures.cost(usage, entrant) if entrant.price_in or entrant.price_out else None,
        "stand_ins": _share(each.stood_in for each in acted),
    }


def _suites(records: list[Record]) -> Json:
    scored = [(record, each) for record in records for each in outcomes(record)]
    found: Json = {}
    for name in SUITES:
        if own := [(record, each) for record, each in scored if each.suite == name]:
            found[name] = {
                "passed": _share(not each.faults for _, each in own),
                **{
                    str(language): _share(
                        not each.faults for record, each in own if record.language == language
                    )
                    for language in LANGUAGES
                },
                "failures": [
                    {"case": record.case, "language": record.language, "turn": turn, "fault": fault}
                    for record, each in own
                    for turn, fault in each.faults
                ],
            }
    return found


_ByClient = dict[tuple[str, str], dict[str, float]]


def _measured(records: list[Record], entrant: Entrant) -> _ByClient:
    return {
        (each.case, each.language): measures.measure(clients(each.language)[each.case], each, entrant)
        for each in records
        if each.kind == CLIENTS
    }


def _means(courses: Iterable[dict[str, float]]) -> Json:
    values = defaultdict(list)
    for course in courses:
        for name, value in course.items():
            values[name].append(value)
    return {name: _json(statistics.mean(each)) for name, each in values.items()}


def _differences(own: _ByClient, inside: _ByClient) -> Json:
    """Client by client, which takes out the differences between clients."""
    return _means(
        {name: value - inside[key][name] for name, value in course.items() if name in inside[key]}
        for key, course in own.items()
        if key in inside
    )


def _grades(records: list[Record], run: Run) -> list[Json]:
    pairs = defaultdict(list)
    for each in records:
        assert each.grade
        pairs[each.model, each.grade.rival_model, each.grade.rival_arm.value].append(each.grade)
    found = []
    for (model, rival_model, rival_arm), grades in pairs.items():
        dimensions = {}
        for name in judge.DIMENSIONS:
            # One order alone would carry the judge's liking for a position.
            both = [
                marks for each in grades if len(marks := [x[name] for x in each.orders if name in x]) == 2
            ]
            leads = [[(own > rival) - (own < rival) for own, rival in marks] for marks in both]
            dimensions[name] = {
                "own": _json(statistics.mean([fmean(own for own, _ in marks) for marks in both])),
                "rival": _json(statistics.mean([fmean(rival for _, rival in marks) for marks in both])),
                "lead": _json(
                    statistics.mean([fmean(own - rival for own, rival in marks) for marks in both])
                ),
                "consistent": _share(first == second for first, second in leads),
                "unscored": len(grades) - len(both),
            }
        judged_by = run.conditions.judge if run.conditions else None
        found.append(
            {
                "model": model,
                "rival_model": rival_model,
                "rival_arm": rival_arm,
                "pairs": len(grades),
                "own_judge": judged_by in (run.models[model].source, run.models[rival_model].source),
                "problems": dict(Counter(each.problem for each in grades if each.problem)),
                "dimensions": dimensions,
            }
        )
    return found
