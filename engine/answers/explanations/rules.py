"""All the patterns of one prompt, and what they find in an answer."""

from engine.answers.explanations.patterns import Patterns, Searchable
from engine.answers.explanations.prompt import Idea, Lexicon, Prompt


class IdeaRules:
    def __init__(self, idea: Idea) -> None:
        self.states = Patterns(idea.patterns)
        self.replies = Patterns(idea.replies)
        self.denies = Patterns(idea.denials)


class Rules:
    def __init__(self, prompt: Prompt, lexicon: Lexicon) -> None:
        self.ideas = {idea.id: IdeaRules(idea) for idea in prompt.ideas}
        self.doubts = Patterns([*lexicon.doubts, *prompt.doubts])
        self._misconceptions = {each.id: Patterns(each.patterns) for each in prompt.misconceptions}

    def names(self) -> list[str]:
        """The words and word sets that the patterns look for."""
        lists = [self.doubts, *self._misconceptions.values()]
        for idea in self.ideas.values():
            lists += [idea.states, idea.replies, idea.denies]
        return sorted(name for patterns in lists for name in patterns.names())

    def stated(self, answer: Searchable) -> set[str]:
        return {name for name, idea in self.ideas.items() if idea.states.match(answer)}

    def claimed(self, answer: Searchable) -> list[str]:
        return [name for name, patterns in self._misconceptions.items() if patterns.match(answer)]

    def denies_an_idea(self, answer: Searchable) -> bool:
        return any(idea.denies.match(answer) for idea in self.ideas.values())

    def find_fault(self, answer: Searchable) -> bool:
        return bool(self.claimed(answer)) or self.denies_an_idea(answer)
