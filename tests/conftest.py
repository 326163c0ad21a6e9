pytest_plugins = ["tests.club", "tests.support.no_skips", "tests.support.postgres", "tests.support.speed"]
