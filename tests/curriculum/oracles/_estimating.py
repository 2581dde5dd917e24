"""Slow, plain routes to the answers of the track on estimating the chances."""


def root(function, low=-1000.0, high=1000.0):
    """Where a function that changes sign once crosses zero, by bisection."""
    starts_positive = function(low) > 0
    assert starts_positive != (function(high) > 0)
    for _ in range(60):
        middle = (low + high) / 2
        if (function(middle) > 0) == starts_positive:
            low = middle
        else:
            high = middle
    return low


def where_positive(function, low=-1000.0, high=1000.0):
    side = ">" if function(high) > 0 else "<"
    return f"x {side} {round(root(function, low, high), 8)}"


def zero_line(function):
    """The equation of the line on which a linear function of two inputs is zero."""
    constant = function(0, 0)
    first, second = function(1, 0) - constant, function(0, 1) - constant
    return f"({first:.8f})*x1 + ({second:.8f})*x2 + ({constant:.8f}) = 0"


def share(cases, holds):
    return sum(map(holds, cases)) / len(cases)


def numbered(v, prefix, count):
    return [getattr(v, f"{prefix}{index}") for index in range(1, count + 1)]
