"""What run.py does. It works before any library is installed, so each message holds its own Russian and English."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
