from engine.answers.explanations.columns import hashed, tabulate


def test_columns_go_by_first_appearance_and_a_repeat_counts_once():
    columns, rows, places = tabulate([["owl", "cat", "owl"], [], [("cat", True), "cat"]])
    assert (rows.tolist(), places.tolist()) == ([0, 0, 2, 2], [0, 1, 2, 1])
    assert columns.find(hashed([("cat", True), "fox", "owl"])).tolist() == [2, 0]


def test_nothing_is_found_among_no_features():
    columns, _, _ = tabulate([[]])
    assert columns.find(hashed(["owl"])).size == 0
