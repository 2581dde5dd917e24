import numpy as np
import pytest

from engine.answers.explanations.linear import LinearModel


def test_it_agrees_with_ridge_regression_in_closed_form():
    chance = np.random.default_rng(0)
    table = chance.random((30, 12)) < 0.4
    table[:, 0] = True
    targets = chance.normal(size=(30, 2))
    examples = [[np.flatnonzero(row).tolist()] for row in table]
    model = LinearModel(examples, targets, smoothing=0.4)

    rows = table * np.sqrt(np.log(31 / (table.sum(axis=0) + 1)) + 1)
    rows /= np.linalg.norm(rows, axis=1, keepdims=True)
    weights = np.linalg.solve(rows.T @ rows + 0.4 * np.eye(12), rows.T @ targets)
    predicted = np.array([model.predict(example) for example in examples])
    assert predicted == pytest.approx(rows @ weights, abs=1e-3)


def test_a_view_may_be_empty_and_unseen_features_count_for_nothing():
    model = LinearModel([[["cat"], []], [["dog"], []]], np.array([[1.0], [-1.0]]), smoothing=0.4)
    assert model.predict([["cat"], []]) == pytest.approx([1 / 1.4])
    assert model.predict([["fox"], ["owl"]]) == [0]
