"""Which skill to work on: the route through the course."""

from engine.course.course import Course
from engine.course.schema import Track
from engine.learner.progress import Progress

# After this many questions an unfinished skill is put aside, and comes back later.
_STINT = 9
_STINT_BEFORE_EXAM = 4
# Each rest moves a skill this many places down the queue, so the route widens slowly.
_PLACES_PER_REST = 3


def current_track(course: Course, progress: Progress) -> Track:
    picked = [course.tracks[track] for track in progress.tracks if track in course.tracks]
    return picked[-1] if picked else next(iter(course.tracks.values()))


def chosen_skills(course: Course, progress: Progress) -> list[str]:
    """Those of the first track and of any picked since, and any other that was started."""
    tracks = {next(iter(course.tracks)), *progress.tracks}
    return [
        skill
        for skill in course.skills
        if course.track_of[skill].id in tracks or progress.is_started(skill)
    ]


def is_finished(track: Track, progress: Progress) -> bool:
    return all(map(progress.is_solid, track.skills))


def pick_track(progress: Progress, track: Track) -> None:
    progress.tracks = [*(other for other in progress.tracks if other != track.id), track.id]
    progress.focus = progress.current = None


def pick_skill(course: Course, progress: Progress, skill: str) -> None:
    if is_finished(current_track(course, progress), progress):
        pick_track(progress, course.track_of[skill])
    progress.focus = skill


def next_skill(course: Course, progress: Progress) -> str:
    """The skill that new work would be on. It changes nothing."""
    if progress.focus in course.skills:
        return progress.focus
    waiting = [s for s in progress.exam.waiting if s in course.skills] if progress.exam else []
    current = progress.current
    has_time = progress.stint < (_STINT_BEFORE_EXAM if waiting else _STINT)
    has_time &= not is_out_of_time(progress, needing=2)
    if has_time and current in course.skills and not progress.is_solid(current):
        return current
    if waiting:
        return waiting[0]

    track = current_track(course, progress).skills
    # A skill that has slipped, or was tried by name, still needs finishing.
    started = [s for s in progress.skills if s in course.skills and progress.is_started(s)]
    wanted = chosen_skills(course, progress) if progress.exam else track
    unfinished = [s for s in wanted if not progress.is_solid(s)] or [
        s for s in started if not progress.is_solid(s)
    ]
    if not unfinished:
        return min(started, key=lambda skill: progress.skills[skill].last_drawn)

    def place(skill: str) -> tuple[bool, bool, int]:
        record = progress.skills.get(skill)
        unready = any(n in wanted and n not in progress.skills for n in course.skills[skill].needs)
        queued = unfinished.index(skill) + _PLACES_PER_REST * (record.rests if record else 0)
        return unready, skill == current, queued

    return min(unfinished, key=place)


def is_out_of_time(progress: Progress, needing: int = 1) -> bool:
    """Whether that many more questions here would keep another skill from its turn."""
    exam = progress.exam
    if exam is None or not exam.waiting or progress.focus:
        return False
    return progress.stint + needing > exam.allowance


def take_up(progress: Progress, skill: str) -> None:
    if skill != progress.current:
        if progress.current and not progress.is_solid(progress.current):
            progress.record(progress.current).rests += 1
        progress.current, progress.stint = skill, 0


def switch_to(progress: Progress, skill: str) -> None:
    """By the learner's own choice, so the skill that is left keeps its place in the queue."""
    if skill != progress.current:
        progress.current, progress.stint = skill, 0


def put_aside(progress: Progress) -> None:
    """Ends the stint on the current skill."""
    progress.stint = _STINT
