pytest_plugins = ["tests.club", "tests.no_skips", "tests.postgres"]
