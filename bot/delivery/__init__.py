"""Getting screens to Discord: answers to interactions, and one writer for each message that stays."""
