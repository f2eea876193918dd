"""Generated tasks, the diagnosis of mistakes, and exam-style scripts."""
