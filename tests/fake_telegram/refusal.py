"""The Bot API's error replies."""


class RefusalError(Exception):
    def __init__(self, status, description, **parameters):
        self.status = status
        self.body = {"ok": False, "error_code": status, "description": description}
        if parameters:
            self.body["parameters"] = parameters


class ViolationError(RefusalError):
    """A 400 that a correct bot never earns."""

    def __init__(self, reason):
        super().__init__(400, f"Bad Request: {reason}")


def bad_request(reason, **parameters):
    return RefusalError(400, f"Bad Request: {reason}", **parameters)


def too_many_requests(seconds):
    return RefusalError(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)
