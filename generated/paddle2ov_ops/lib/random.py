"""Generated from lib/random.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic

RandomUniform = b.Operation("RandomUniform", 8)
Squeeze = b.Operation("Squeeze", 1)


def random_integers(shape: b.Value, count: b.Value, seed: b.Value) -> b.Value:
    """Draws i32 values from 0 up to `count`. With a seed of 0 they differ on every run. With
    another they repeat, as in Paddle; OpenVINO restarts only its Mersenne twister on every run.
    """
    if seed == 0:
        b.rule("random_integers()/fresh")
        padded: b.Value = [1, *shape]
        start: b.Value = 0
        draws: b.Value = RandomUniform(
            padded,
            b.const(start, b.i32),
            b.const(start + count, b.i32),
            output_type=b.i32,
            global_seed=0,
            op_seed=0,
            alignment="tensorflow",
        )
        return arithmetic.shifted(Squeeze(draws, [0]), -start)

    b.rule("random_integers()/seeded")
    padded = [1, *shape]
    draws = RandomUniform(
        padded,
        b.const(0, b.i32),
        b.const(count, b.i32),
        output_type=b.i32,
        global_seed=b.abs(seed),
        op_seed=0,
        alignment="pytorch",
    )
    return Squeeze(draws, [0])


def random_fractions(shape: b.Value, seed: b.Value) -> b.Value:
    """Draws f32 values evenly from between 0 and 1, never either of the two."""
    b.rule("random_fractions()/general")
    return (b.cast(random_integers(shape, 2**23, seed), b.f32) + 0.5) * 2.0 ** (-23)
