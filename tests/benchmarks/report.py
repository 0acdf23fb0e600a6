"""Rows of figures, each with its target."""


def at_most(limit, measure, ours, base, unit="ms"):
    return _row(measure, ours, base, unit, f"at most {limit}", met=ours <= limit * base)


def at_least(limit, measure, ours, base, unit):
    return _row(measure, ours, base, unit, f"at least {limit}", met=ours >= limit * base)


def check_limit(milliseconds, measure, ours, usual):
    figures = f"{ours:.0f} ms, usually {usual:.1f}"
    return _line(measure, figures, f"{milliseconds} ms", met=ours <= milliseconds)


def none_of(measure, count):
    return _line(measure, str(count), "none", met=count == 0)


def noted(measure, remark):
    return f"{measure:<52}{remark}"


def _row(measure, ours, base, unit, target, *, met):
    return _line(measure, f"{ours:.1f} / {base:.1f} {unit} = {ours / base:.2f}", target, met=met)


def _line(measure, figures, target, *, met):
    return f"{measure:<52}{figures:<34}{target:<14}{'met' if met else 'MISSED'}"
