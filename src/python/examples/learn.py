"""Learns to score in a scenario, with numpy alone: python3 learn.py [empty-goal | 3v1] [SEED]

A linear softmax policy, a linear critic and the natural policy gradient, with a goal as the only reward.
"""

import os
import sys
import time
from typing import Any

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the cores are better spent on football

import gymnasium
import numpy as np
import ttyfc
from numpy.typing import NDArray

MATCHES = 256  # played at once
UPDATES = 400
CHOICES = 12  # from one update to the next
HOLD = 5  # steps from one choice to the next
FADING = 0.97  # of a goal's worth, for each choice before it. Nearer to 1, it may learn to dawdle.
HINDSIGHT = 0.9  # the weight of what came next, against what the critic expected
CHANGE = 0.02  # of the chances in an update, as a Kullback-Leibler divergence
DAMPING = 0.001
FORGETTING = 0.04  # of the weights in an early update. Else it settles for the first shot that ever scores.
ACTIONS = 19

# A kick ends most episodes, so kicks begin rare. Else it learns to shoot at once, and nothing more.
LEANING = np.array([-4 * (ttyfc.Action.LONG_PASS <= each <= ttyfc.Action.SHOT) for each in range(ACTIONS)])

Array = NDArray[Any]


def inputs(observations: Array) -> Array:
    """The ball, its movement, who has it, who is steered, and the first few players around it."""
    ball = observations[:, 88:90]
    players = np.hstack([observations[:, 2:8], observations[:, 44:48]])
    around = np.where(players == -1, 0, np.tanh(5 * (players - np.tile(ball, 5))))
    near = np.tanh(8 * (ball[:, :1] - np.array([0.3, 0.5, 0.7, 0.85])))
    return np.hstack([near, 5 * ball[:, 1:], 50 * observations[:, 91:93], observations[:, 94:101], around])


def choose(seen: Array, weights: Array, rng: np.random.Generator) -> tuple[Array, Array]:
    """An action for each match, and the chances that it was drawn with."""
    logits = seen @ weights + LEANING
    chances = np.exp(logits - logits.max(axis=1, keepdims=True))
    return (logits + rng.gumbel(size=logits.shape)).argmax(axis=1), chances / chances.sum(axis=1)[:, None]


def hold(envs: Any, actions: Array) -> tuple[Array, Array, Array]:
    """Acts once and then idles. Gives the inputs, which matches scored, and which ended."""
    scored, ended = np.zeros(MATCHES, bool), np.zeros(MATCHES, bool)
    for _ in range(HOLD):
        observations, rewards, terminated, truncated, _ = envs.step(actions)
        actions = np.full(MATCHES, ttyfc.Action.IDLE)
        scored |= rewards > 0
        ended |= terminated | truncated
    return inputs(observations), scored, ended


def scoring_rate(envs: Any, weights: Array, rng: np.random.Generator) -> float:
    """Over one whole episode of each match."""
    seen, playing, goals = inputs(envs.reset()[0]), np.ones(MATCHES, bool), 0
    while playing.any():
        seen, scored, ended = hold(envs, choose(seen, weights, rng)[0])
        goals += (scored & playing).sum()
        playing &= ~ended
    return goals / MATCHES


def experience(
    envs: Any, seen: Array, weights: Array, critic: Array, rng: np.random.Generator
) -> list[Array]:
    """Plays on from `seen`, and updates that. For each choice: its inputs, its surprise and its worth."""
    past, rows = [], []
    for _ in range(CHOICES):
        before = seen.copy()
        actions, chances = choose(before, weights, rng)
        seen[:], scored, ended = hold(envs, actions)
        past.append((before, np.eye(ACTIONS)[actions] - chances, scored, ended, seen @ critic))
    worth = seen @ critic
    for before, surprise, scored, ended, expected in reversed(past):
        worth = np.where(ended, scored, FADING * (expected + HINDSIGHT * (worth - expected)))
        rows.append((before, surprise, worth))
    return [np.concatenate(column, dtype=np.float32) for column in zip(*rows, strict=True)]


def natural_step(seen: Array, surprises: Array, gains: Array) -> Array:
    """The change of the weights that gains most for a given change of the chances."""
    scores = (seen[:, :, None] * surprises[:, None]).reshape(len(seen), -1)
    gradient = gains.astype(np.float32) @ scores / len(seen)
    step = np.linalg.solve(scores.T @ scores / len(seen) + DAMPING * np.eye(len(gradient)), gradient)
    return np.reshape(step * np.sqrt(2 * CHANGE / (step @ gradient + 1e-12)), (-1, ACTIONS))


def train(envs: Any, weights: Array, rng: np.random.Generator) -> None:
    now = inputs(envs.reset()[0])
    critic = np.zeros(len(weights))  # times the inputs, the chance of a goal
    for update in range(UPDATES):
        seen, surprises, worths = experience(envs, now, weights, critic, rng)
        weights *= 1 - FORGETTING * (1 - update / UPDATES)
        weights += natural_step(seen, surprises, worths - seen @ critic)
        critic = (critic + np.linalg.lstsq(seen, worths, rcond=0.001)[0]) / 2


def main(scenario: str = "empty-goal", seed: str = "1") -> None:
    envs = gymnasium.make_vec("ttyfc/Match-v0", MATCHES, scenario=scenario)
    rng = np.random.default_rng(int(seed))
    weights = np.zeros((inputs(envs.reset(seed=int(seed))[0]).shape[1], ACTIONS))

    def report(when: str) -> None:
        rate = np.mean([scoring_rate(envs, weights, rng) for _ in range(4)])
        print(f"{scenario}, {when}: scores in {rate:.1%} of {4 * MATCHES} episodes")

    report("before")
    began = time.monotonic()
    train(envs, weights, rng)
    report(f"after {time.monotonic() - began:.0f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
