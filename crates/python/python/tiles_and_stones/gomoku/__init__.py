"""Gomoku and renju: games, the engine, the solver, records, and environments.

A point is its name, such as "h8": a column letter, and then the row from the bottom.
"""

from .._native.gomoku import Database, Engine, Game, Network, Record, read_records, solve, training_arrays
from ._against_engine import EngineEnv
from ._results import Continuation, Evaluation, Line, RecordWarning, Report, Solution, TrainingArrays
from ._turn_based import env, raw_env
from ._vector import SelfPlayVectorEnv

__all__ = [
    "Continuation",
    "Database",
    "Engine",
    "EngineEnv",
    "Evaluation",
    "Game",
    "Line",
    "Network",
    "Record",
    "RecordWarning",
    "Report",
    "SelfPlayVectorEnv",
    "Solution",
    "TrainingArrays",
    "env",
    "raw_env",
    "read_records",
    "solve",
    "training_arrays",
]
