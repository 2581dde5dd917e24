"""The map of skills: one row each, under its track."""

from engine.figures.descriptions import Skills, SkillStatus
from engine.figures.palette import COLOURS, FAINT_GRID, GRID, MUTED, paler
from engine.figures.sheet import BOLD, MARGIN, SMALL, TINY, WIDTH, Sheet, fit, width_of

_ROW, _HEADING, _BAR = 46, 62, 110
_SIGNS: dict[SkillStatus, tuple[str, str]] = {
    "solid": ("✔", COLOURS["green"]),
    "due": ("↻", COLOURS["purple"]),
    "learning": ("◐", COLOURS["blue"]),
    "needs work": ("▲", COLOURS["red"]),
    "not started": ("○", MUTED),
}


def draw_skills(figure: Skills) -> Sheet:
    rows = [skill for track in figure.tracks for skill in track.skills]
    # A note takes the place of the status in words, so the signs then need a key.
    keyed = [status for status in _SIGNS if any(row.note and row.status == status for row in rows)]
    y = _HEADING * len(figure.tracks) + _ROW * (len(rows) + bool(keyed)) + MARGIN
    sheet = Sheet(y, figure.title)
    right = WIDTH - MARGIN
    notes = min(220, max((width_of(row.note or row.status, TINY) for row in rows), default=0))
    bar_left = right - notes - 14 - _BAR
    for track in figure.tracks:
        y -= _HEADING
        sheet.write(MARGIN, y + 26, fit(track.name, right - MARGIN, BOLD), BOLD)
        sheet.box(MARGIN, y + 3, right, y + 5, paler(GRID, 0.7))
        for skill in track.skills:
            y -= _ROW
            middle, (sign, colour) = y + _ROW / 2, _SIGNS[skill.status]
            room = bar_left - MARGIN - 56 + (_BAR if skill.bar is None else 0)
            sheet.write(MARGIN, middle, sign, colour=colour)
            sheet.write(MARGIN + 44, middle, fit(skill.name, room, SMALL), SMALL)
            note = fit(skill.note or skill.status, notes, TINY)
            sheet.write(right, middle, note, TINY, align=1, colour=MUTED)
            if skill.bar is not None:
                for share, fill in ((1, FAINT_GRID), (skill.bar, colour)):
                    sheet.box(bar_left, middle - 9, bar_left + _BAR * share, middle + 9, fill)
    left = float(MARGIN)
    for status in keyed:
        sign, colour = _SIGNS[status]
        sheet.write(left, MARGIN + 10, sign, TINY, colour=colour)
        sheet.write(left + 28, MARGIN + 10, status, TINY, colour=MUTED)
        left += 48 + width_of(status, TINY)
    return sheet
