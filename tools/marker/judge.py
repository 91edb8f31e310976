"""Give one case of one submission its verdict."""

from __future__ import annotations

import io
import re
import signal
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from threading import Event

from marker import aux_calls, diagnoses, explain, reproduce, symptoms, tip_names
from marker.cases import WORDLE, Case, call_places, with_calls
from marker.runner import Runner, UnreadableScript, exception_of, runner
from marker.supervise import MAX_MEMORY, Ending, Outcome
from marker.symptoms import WRONGLY_REFUSED, WRONGLY_TAKEN, Symptom

PASS, MISSING, WRONG_OUTPUT = "pass", "missing file", "wrong output"
NUMBER = re.compile(rb"-?\d+(?:\.\d+)?(?:e[-+]?\d+)?")
TOLERANCE = 1e-12
QUIT = (
    "the program ended inside a call, with no exception: sys.exit() ends the caller too,",
    "so a function should `return` instead",
)
RETURNED = (
    "the wrong line is a value that was returned, and the >>> prompt displays it:",
    "the function should print its output, and return nothing",
)
NEEDS_A_LOOP = "it ends on a short list, but needs a loop for one as long as this"
MEMORY_LIMIT = (
    f"the marker's limit is {MAX_MEMORY / 2**30:g} GiB of memory;"
    " run by hand, the script may take all of yours"
)
EVAL_IS_MISSING = "the function `eval` is missing from the script"


@dataclass(frozen=True)
class Result:
    case: Case
    verdict: str
    details: tuple[str, ...] = ()
    symptoms: tuple[Symptom, ...] = ()
    students_details: tuple[str, ...] = ()  # the same, but with no path of this machine
    share: float = 0  # of the case's worth; 1 only where it passed
    exception: explain.Crash | None = None

    @property
    def passed(self) -> bool:
        return self.verdict == PASS

    @property
    def wanted_input(self) -> bool:
        return self.exception is not None and self.exception.wanted_input


def judge(case: Case, script: Path, timeout: float, cancelled: Event) -> Result:
    """Run the case on a copy of the script. Trouble of the marker's own is an OSError."""
    try:
        with runner(script, timeout, cancelled) as run:
            if aux_calls.calls_aux(case):
                return judge_aux(run, case, script, timeout)
            return judge_with(run, case, script, timeout)
    except UnreadableScript as error:
        reason = (f"cannot read {case.script}: {error}",)
        return Result(case, MISSING, reason, students_details=reason)


def judge_aux(run: Runner, case: Case, script: Path, timeout: float) -> Result:
    """It passes if it is right for any of the types. Else the most telling failure is shown."""

    @cache
    def result_for(types: aux_calls.Types) -> Result:
        result = judge_with(run, aux_calls.with_types(case, types), script, timeout)
        return replace(result, case=case)

    if result_for(aux_calls.LISTS).passed:  # as most do, and then nothing else has to run
        return result_for(aux_calls.LISTS)
    own_types, all_types = aux_calls.types_to_try(case, run)
    for types in all_types:
        if result_for(types).passed:
            return result_for(types)
    if own_types:
        return result_for(own_types)
    # A crash may only mean that it was written for other types.
    return min(map(result_for, all_types), key=lambda result: result.verdict != WRONG_OUTPUT)


def judge_with(run: Runner, case: Case, script: Path, timeout: float) -> Result:
    outcome, value_at = diagnoses.run_watching_values(case, run)
    shown, stdout = case, bytes(outcome.stdout)
    if case.compares_values:
        shown, stdout = fewest_calls(case, outcome, run)
    result = result_of(shown, stdout, outcome, timeout)
    if result.passed:
        return Result(case, PASS, share=1)

    result = with_diagnosis(result, stdout, value_at, run)
    if result.exception and result.exception.wanted_memory and outcome.has_memory_limit:
        result = with_remark(result, MEMORY_LIMIT)
    for_student = tip_names.with_their_tips(shown, run)
    if result.exception and result.exception.text.startswith(diagnoses.CASE_MISSED_EVAL):
        for_student = reproduce.without_pythons_eval(for_student)
    command = reproduce.students_command(for_student, displays_values=value_at is not None)
    if result.exception and (name := diagnoses.left_behind(result.exception, script)):
        remark = f"the script is copied alone, without {name}, as the course takes one file"
        result = with_remark(result, remark)
        command = reproduce.with_script_alone(case, command)
    if case.script != WORDLE:
        share = share_of_lines(case.expected, stdout, had_accident=result.verdict != WRONG_OUTPUT)
        result = replace(result, share=share)
    if case.compares_values:
        call = symptoms.of_failed_call(shown.statements[-1])
        result = replace(result, symptoms=(*result.symptoms, call))
    details = (*explain.what_was_typed(shown), *result.details)
    return replace(
        result,
        case=case,
        details=(*details, f"reproduce: {reproduce.tutors_command(shown, script)}"),
        students_details=(*details, f"reproduce: {command}"),
    )


def with_diagnosis(result: Result, stdout: bytes, value_at: int | None, run: Runner) -> Result:
    """A failure with its diagnosis, where a closer look gives one."""
    case = result.case
    if value_at is not None and diagnoses.is_wrong_in_value(case.expected, stdout, value_at):
        return replace(result, details=(*RETURNED, *result.details), symptoms=(("returned",),))
    if result.verdict == WRONG_OUTPUT and diagnoses.quits(case, stdout, run):
        return replace(result, details=(*QUIT, *result.details), symptoms=(("quit",),))
    if result.exception and diagnoses.needs_a_loop(case, result.exception, run):
        return with_remark(result, NEEDS_A_LOOP)
    if result.exception and diagnoses.misses_eval(case, result.exception):
        return with_remark(result, EVAL_IS_MISSING)
    return result


def with_remark(result: Result, remark: str) -> Result:
    """A crash with a remark, which then goes wherever its exception is shown."""
    assert result.exception
    before = result.exception.text
    crash = result.exception._replace(text=f"{before}: {remark}")
    details = tuple(crash.text if line == before else line for line in result.details)
    return replace(result, details=details, exception=crash)


def fewest_calls(case: Case, outcome: Outcome, run: Runner) -> tuple[Case, bytes]:
    """A Wordle case cut down to the calls that its failure needs, and what those printed."""
    stdout = without_rounding_errors(case.expected, bytes(outcome.stdout))
    wanted, got = case.expected.splitlines(keepends=True), stdout.splitlines(keepends=True)
    wrong = explain.shared_length(wanted, got)
    is_cut_short = outcome.status != 0
    last = len(got) if is_cut_short else wrong
    if len(call_places(case)) != len(wanted) or last >= len(wanted):
        return case, stdout
    if 0 < wrong == last and outcome.ending is Ending.EXITED:
        # The earlier calls may have left something behind, so try the wrong one without them.
        alone, line = with_calls(case, wrong, wrong), b"".join(got[wrong : wrong + 1])
        again = run(alone)
        if without_rounding_errors(alone.expected, bytes(again.stdout)) == line and (
            not is_cut_short or exception_of(case, again) == exception_of(case, outcome)
        ):
            return alone, line
    return with_calls(case, 0, last), b"".join(got[: last + 1])


def share_of_lines(expected: bytes, actual: bytes, had_accident: bool) -> float:
    """The share of lines that are right in their place, out of the longer of the two outputs."""
    if had_accident:
        actual += b"an accident, which is a wrong line"
    wanted, got = (io.BytesIO(data).readlines() for data in (expected, actual))
    return sum(right == line for right, line in zip(wanted, got)) / max(len(wanted), len(got))


def without_rounding_errors(expected: bytes, actual: bytes) -> bytes:
    """The actual output, with each number that is near enough written as the expected one is."""
    wanted = iter(NUMBER.findall(expected))

    def nearest(match: re.Match[bytes]) -> bytes:
        number: bytes = next(wanted, match[0])
        return number if abs(float(number) - float(match[0])) <= TOLERANCE else match[0]

    return NUMBER.sub(nearest, actual)


def result_of(case: Case, stdout: bytes, outcome: Outcome, timeout: float) -> Result:
    """The verdict and its reasons. As in the course, an exit status alone fails nothing."""
    if accident := accident_of(case, outcome, timeout):
        if case.expected.startswith(stdout):
            further = symptoms.of_accident(case.expected, stdout)
            return replace(accident, symptoms=(*accident.symptoms, *further))
        # The first wrong line came before the accident, so that is what to mend first.
        wrong = wrong_output(case, stdout)
        accident = after_misjudgement(accident, wrong)
        return replace(accident, details=accident.details + wrong.details, symptoms=wrong.symptoms)
    if stdout == case.expected:
        return Result(case, PASS)
    wrong = wrong_output(case, stdout)
    details = list(wrong.details)
    if outcome.status:
        details.append(f"it exited with status {outcome.status}")
    if message := explain.last_message(bytes(outcome.stderr)):
        details.append(f"standard error, which is not marked, ends: {message}")
    return replace(wrong, details=tuple(details))


def after_misjudgement(accident: Result, wrong: Result) -> Result:
    """After a misjudged answer, the rest no longer fit the questions, and may run out."""
    for symptom in (WRONGLY_TAKEN, WRONGLY_REFUSED):
        if symptom in wrong.symptoms and accident.wanted_input:
            [how] = symptom
            return with_remark(accident, f"this came after an answer was {how}")
    return accident


def accident_of(case: Case, outcome: Outcome, timeout: float) -> Result | None:
    """What fails the run whatever it printed, if anything does."""
    if outcome.ending is Ending.FLOODED:
        reason = "stopped after 1 MiB of output"
        return Result(case, "endless output", (reason,), (("endless output",),))
    if outcome.ending is Ending.TIMED_OUT:
        so_far = bytes(outcome.stdout)
        details = (f"still running after {timeout:g} s", *explain.output_so_far(so_far))
        place = symptoms.opening(explain.last_line(so_far))
        return Result(case, "timeout", details, (("timeout", place),))
    if outcome.status < 0:
        reason = f"killed by signal {-outcome.status}: {signal.strsignal(-outcome.status)}"
        return Result(case, "crash", (reason,), (("crash", reason),))
    if crash := exception_of(case, outcome):
        details = (crash.text,)
        if crash.wanted_input:
            details += ("it asked for more input than the case has",)
        return Result(case, "crash", details, (("crash", crash.signature),), exception=crash)
    if outcome.ending is Ending.LEFT_CHILDREN:
        reason = "it ended, but a process that it started was still running"
        return Result(case, "left processes", (reason,), (("left processes",),))
    return None


def wrong_output(case: Case, stdout: bytes) -> Result:
    details = explain.difference(case.expected, stdout)
    if diagnosis := explain.rounding_of_a_half(case, stdout):
        return Result(case, WRONG_OUTPUT, (*diagnosis, *details))
    if case.compares_values:  # the functions of one task call one another
        found: list[Symptom] = [("wrong result", case.part)]
    else:
        texts = (data.decode(errors="replace") for data in (case.expected, stdout, case.typed))
        found = symptoms.of_wrong_output(*texts)
    return Result(case, WRONG_OUTPUT, tuple(details), tuple(found))
