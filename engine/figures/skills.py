"""The map of skills: one row each, under its track."""

from engine.figures.descriptions import Skills, SkillStatus
from engine.figures.palette import COLOURS, FAINT_GRID, GRID, MUTED
from engine.figures.sheet import MARGIN, WIDTH, Sheet, font

_ROW, _HEADING, _BAR = 46, 62, 110
_SIGNS: dict[SkillStatus, tuple[str, str]] = {
    "solid": ("✔", COLOURS["green"]),
    "due": ("↻", COLOURS["purple"]),
    "learning": ("◐", COLOURS["blue"]),
    "needs work": ("▲", COLOURS["red"]),
    "not started": ("○", MUTED),
}


def draw_skills(figure: Skills) -> Sheet:
    sheet, plain, small = Sheet(), font(9.5), font(8.5)
    rows = [skill for track in figure.tracks for skill in track.skills]
    # A note takes the place of the status in words, so the signs then need a key.
    keyed = [status for status in _SIGNS if any(row.note and row.status == status for row in rows)]
    y = _HEADING * len(figure.tracks) + _ROW * (len(rows) + bool(keyed)) + MARGIN
    sheet.lay_out(y, figure.title)
    right = WIDTH - MARGIN
    notes = min(220, max((sheet.width(row.note or row.status, small) for row in rows), default=0))
    bar_left = right - notes - 14 - _BAR
    for track in figure.tracks:
        y -= _HEADING
        heading = font(bold=True)
        sheet.write(MARGIN, y + 26, sheet.fit(track.name, right - MARGIN, heading), heading)
        sheet.line([MARGIN, right], [y + 4] * 2, color=GRID, linewidth=0.6)
        for skill in track.skills:
            y -= _ROW
            middle, (sign, colour) = y + _ROW / 2, _SIGNS[skill.status]
            room = bar_left - MARGIN - 56 + (_BAR if skill.bar is None else 0)
            sheet.write(MARGIN, middle, sign, font(11), color=colour)
            sheet.write(MARGIN + 44, middle, sheet.fit(skill.name, room, plain), plain)
            note = sheet.fit(skill.note or skill.status, notes, small)
            sheet.write(right, middle, note, small, ha="right", color=MUTED)
            if skill.bar is not None:
                for share, fill in ((1, FAINT_GRID), (skill.bar, colour)):
                    sheet.box(bar_left, middle - 9, _BAR * share, 18, facecolor=fill, linewidth=0)
    left = float(MARGIN)
    for status in keyed:
        sign, colour = _SIGNS[status]
        sheet.write(left, MARGIN + 10, sign, small, color=colour)
        sheet.write(left + 28, MARGIN + 10, status, small, color=MUTED)
        left += 48 + sheet.width(status, small)
    return sheet
