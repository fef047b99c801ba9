"""The screens, one to a file. None imports another: each asks the stage for the next."""
