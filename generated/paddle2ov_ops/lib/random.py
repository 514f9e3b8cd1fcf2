"""Generated from lib/random.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic, layout, special_functions

Floor = b.Operation("Floor", 1)
Log = b.Operation("Log", 1)
RandomUniform = b.Operation("RandomUniform", 8)
Reshape = b.Operation("Reshape", 1)
Sqrt = b.Operation("Sqrt", 1)


def random_integers(shape: b.Value, count: b.Value, seed: b.Value) -> b.Value:
    """Draws i32 values from 0 up to `count`. With a seed of 0 they differ on every run. With
    another they repeat, as in Paddle; OpenVINO restarts only its Mersenne twister on every run.
    """
    b.rule("random_integers()/general")
    return RandomUniform(
        shape,
        b.const(0, b.i32),
        b.const(count, b.i32),
        output_type=b.i32,
        global_seed=b.abs(seed),
        op_seed=0,
        alignment="tensorflow" if seed == 0 else "pytorch",
    )


def random_fractions(shape: b.Value, seed: b.Value) -> b.Value:
    """Draws f32 values evenly from between 0 and 1, never either of the two."""
    b.rule("random_fractions()/general")
    return (b.cast(random_integers(shape, 2**23, seed), b.f32) + 0.5) * 2.0 ** (-23)


def random_between(
    shape: b.Value,
    low: b.Value,
    high: b.Value,
    seed: b.Value,
    marks: b.Value,
    gap: b.Value,
    mark: b.Value,
) -> b.Value:
    """Draws evenly between two numbers. Then `marks` elements, the first and every one that lies
    `gap` others further on, are set to `mark`.
    """
    if marks <= 0:
        b.rule("random_between()/plain")
        draws: b.Value = random_fractions(shape, seed) * (high - low) + low
        return draws

    b.rule("random_between()/marked")
    draws = random_fractions(shape, seed) * (high - low) + low
    place: b.Value = Reshape(arithmetic.count_up(b.prod(shape), b.i64), shape)
    return b.select((place % (gap + 1) == 0) & (place < marks * (gap + 1)), mark, draws)


def random_whole(shape: b.Value, low: b.Value, high: b.Value, seed: b.Value) -> b.Value:
    """Draws whole numbers from `low` up to `high`, as i32."""
    if low < b.INT_MIN or high - 1 > b.INT_MAX or high - low > b.INT_MAX:
        b.rule("random_whole()/too_wide")
        raise b.Refusal("its range does not fit in the 32 bits that OpenVINO's CPU plugin has")

    if high - low > 2**20:
        b.rule("random_whole()/wide")
        block: b.Value = (high - low) // 2**15 + 1
        which: b.Value
        place: b.Value
        plain: b.Value
        which, place, plain = [
            random_integers(b.weighed(shape), count, b.abs(seed) + i if seed else 0)
            for i, count in b.enumerate([2**15, block, high - low])
        ]
        drawn: b.Value = which * block + place
        return b.select(drawn < high - low, drawn, plain) + low

    b.rule("random_whole()/general")
    return random_integers(shape, high - low, seed) + low


def random_normal(shape: b.Value, mean: b.Value, std: b.Value, seed: b.Value) -> b.Value:
    """Draws f32 values from a normal distribution."""
    b.rule("random_normal()/general")
    return (
        special_functions.inverse_erf(random_fractions(shape, seed) * 2 - 1) * (2**0.5 * std) + mean
    )


def random_exponential(shape: b.Value) -> b.Value:
    """Draws positive f32 values from the exponential distribution with a mean of 1."""
    b.rule("random_exponential()/general")
    return -Log(random_fractions(shape, 0))


def random_counts(mean: b.Value, a: b.Value, _b: b.Value) -> b.Value:
    """Draws counts where k + 1 is (a - b * k) / (k + 1) times as likely as k, which covers
    Poisson's and the binomial distribution. One walk adds up the weights of the counts within
    six deviations of the mean, and a second finds where they pass a random share of that total.
    """
    b.rule("random_counts()/general")
    first: b.Value = Floor(b.max(mean - Sqrt(mean) * 6, 0))
    steps: b.Value = b.int(special_functions.largest_finite(Sqrt(mean)) * 12) + 12
    zeros: b.Value = layout.filled(0, mean.shape, b.f32)
    start: b.Value = [first, zeros + 1, zeros + 1, first]
    total: b.Value
    _, _, total, _ = b.loop(lambda i, state: next_count(state, a, _b, 0), steps, start)
    goal: b.Value = total * random_fractions(mean.shape, 0)
    count: b.Value
    _, _, _, count = b.loop(lambda i, state: next_count(state, a, _b, goal), steps, start)
    return count


def next_count(state: b.Value, a: b.Value, _b: b.Value, goal: b.Value) -> b.Value:
    """One step of the walks in `random_counts`."""
    b.rule("next_count()/general")
    k: b.Value
    weight: b.Value
    total: b.Value
    count: b.Value
    k, weight, total, count = state
    following: b.Value = weight * b.max(a - _b * k, 0) / (k + 1)
    return [k + 1, following, total + following, b.select(total < goal, k + 1, count)]


def random_log_gamma(alpha: b.Value) -> b.Value:
    """The logarithms of draws from gamma distributions, by Marsaglia and Tsang's method for alpha
    + 1 and a step down. It accepts 19 candidates in 20, so six are enough.
    """
    b.rule("random_log_gamma()/general")
    tries: b.Value = [6, *alpha.shape]
    centre: b.Value = alpha + 2 / 3
    normal: b.Value = random_normal(tries, 0, 1, 0)
    step: b.Value = normal / Sqrt(centre * 9)
    logarithm: b.Value = special_functions.log_one_plus(step) * 3
    margin: b.Value = normal * normal * 0.5 + centre * (logarithm - step * (3 + step * (3 + step)))
    accepted: b.Value = margin + random_exponential(tries) > 0
    chosen: b.Value = b.fold(
        lambda other, i: b.select(accepted[i], logarithm[i], other), b.range(6), 0.0
    )
    return Log(centre) + chosen - random_exponential(alpha.shape) / alpha


FILES = ("specs/lib/random.yaml",)
LINES = {
    "random_integers": "10 12",
    "random_fractions": "19 20",
    "random_between": "32 31 29 33 34 29 36 37",
    "random_whole": "44 43 45 49 48 51 53 55 56 57 58",
    "random_normal": "64 65",
    "random_exponential": "72 73",
    "random_counts": "91 83 84 85 86 87 88 89 92",
    "next_count": "101 98 99 102",
    "random_log_gamma": "120 111 112 113 114 115 116 117 118 121",
}
