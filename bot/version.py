"""The release's number. The package's build reads it from here, so a copy that was never installed knows it too."""

VERSION = "0.3.0"
