"""Generated from lib/special_functions.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

Atanh = b.Operation("Atanh", 4)
Concat = b.Operation("Concat", 1)
Exp = b.Operation("Exp", 1)
Floor = b.Operation("Floor", 1)
Log = b.Operation("Log", 1)
ReduceMax = b.Operation("ReduceMax", 1)
Reshape = b.Operation("Reshape", 1)
Round = b.Operation("Round", 5)
Sign = b.Operation("Sign", 1)
Sin = b.Operation("Sin", 1)
Sqrt = b.Operation("Sqrt", 1)
Tan = b.Operation("Tan", 1)


def polynomial(x: b.Value, coefficients: b.Value) -> b.Value:
    """Horner's rule, with the coefficient of the highest power first."""
    b.rule("polynomial()/general")
    return b.fold(lambda total, item: b.times(x, total) + item, coefficients[1:], coefficients[0])


def largest_finite(x: b.Value) -> b.Value:
    """The largest finite value of a tensor as a number, or 0 if none is larger."""
    b.rule("largest_finite()/general")
    flat: b.Value = Reshape(b.select(x < b.INF, x, 0), [-1])
    return b.float(ReduceMax(Concat(flat, [0.0], axis=0), [0]))


def log_one_plus(x: b.Value) -> b.Value:
    """log(1 + x), without the sum that would drop the digits of a small x."""
    b.rule("log_one_plus()/general")
    return b.select(b.abs(x) < 0.5, Atanh(x / (x + 2)) * 2, Log(x + 1))


def inverse_erf(x: b.Value) -> b.Value:
    """The inverse error function between -1 and 1, by Giles's two polynomials (2010)."""
    b.rule("inverse_erf()/general")
    depth: b.Value = -Log((1 - x) * (1 + x))
    middle: b.Value = polynomial(
        depth - 2.5,
        [
            2.81022636e-08,
            3.43273939e-07,
            -3.5233877e-06,
            -4.39150654e-06,
            0.00021858087,
            -0.00125372503,
            -0.00417768164,
            0.246640727,
            1.50140941,
        ],
    )
    tails: b.Value = polynomial(
        Sqrt(depth) - 3,
        [
            -0.000200214257,
            0.000100950558,
            0.00134934322,
            -0.00367342844,
            0.00573950773,
            -0.0076224613,
            0.00943887047,
            1.00167406,
            2.83297682,
        ],
    )
    return x * b.select(depth < 5, middle, tails)


def stirling_correction(z: b.Value) -> b.Value:
    """What log(gamma(z)) exceeds Stirling's formula by, for z of 4 or more."""
    b.rule("stirling_correction()/general")
    return polynomial(1 / (z * z), [1 / 1260, -1 / 360, 1 / 12]) / z


def log_gamma_of_positive(x: b.Value) -> b.Value:
    """log(gamma(x)) by Stirling's series, at x + 4 where x is too small for it."""
    b.rule("log_gamma_of_positive()/general")
    z: b.Value = b.select(x < 4, x + 4, x)
    skipped: b.Value = b.select(x < 4, x * (x + 1) * (x + 2) * (x + 3), 1)
    return (z - 0.5) * (Log(z) - 1) + 0.4189385332 + stirling_correction(z) - Log(skipped)


def log_gamma(x: b.Value) -> b.Value:
    """The logarithm of the gamma function's magnitude, by reflection for negative values."""
    b.rule("log_gamma()/general")
    direct: b.Value = log_gamma_of_positive(b.abs(x))
    sine: b.Value = Sin((x - Round(x, mode="half_to_even")) * b.PI)
    reflected: b.Value = -Log(b.abs(sine) / b.PI) - Log(b.abs(x)) - direct
    return b.select(x > 0, direct, b.select(x == Floor(x), b.INF, reflected))


def log_gamma_slope(x: b.Value) -> b.Value:
    """The digamma function, by its series six steps further out, and by reflection."""
    b.rule("log_gamma_slope()/general")
    positive: b.Value = b.select(x < 0, 1 - x, x)
    z: b.Value = positive + 6
    series: b.Value = Log(z) - 0.5 / z - polynomial(1 / (z * z), [-1 / 120, 1 / 12]) / (z * z)
    direct: b.Value = b.fold(lambda total, k: total - 1 / (positive + k), b.range(6), series)
    fraction: b.Value = x - Round(x, mode="half_to_even")
    reflected: b.Value = b.select(fraction == 0, b.NAN, direct - b.PI / Tan(fraction * b.PI))
    return b.select(x < 0, reflected, direct)


def scaled_bessel_0(x: b.Value) -> b.Value:
    """The modified Bessel function I0 times exp(-|x|), by Abramowitz and Stegun's 9.8.1 and 9.8.2."""
    b.rule("scaled_bessel_0()/general")
    near: b.Value = polynomial(
        (x / 3.75) ** 2, [0.0045813, 0.0360768, 0.2659732, 1.2067492, 3.0899424, 3.5156229, 1]
    )
    far: b.Value = polynomial(
        3.75 / b.abs(x),
        [
            0.00392377,
            -0.01647633,
            0.02635537,
            -0.02057706,
            0.00916281,
            -0.00157565,
            0.00225319,
            0.01328592,
            0.39894228,
        ],
    )
    return b.select(b.abs(x) < 3.75, near * Exp(-b.abs(x)), far / Sqrt(b.abs(x)))


def scaled_bessel_1(x: b.Value) -> b.Value:
    """The modified Bessel function I1 times exp(-|x|), by Abramowitz and Stegun's 9.8.3 and 9.8.4."""
    b.rule("scaled_bessel_1()/general")
    near: b.Value = polynomial(
        (x / 3.75) ** 2,
        [0.00032411, 0.00301532, 0.02658733, 0.15084934, 0.51498869, 0.87890594, 0.5],
    )
    far: b.Value = polynomial(
        3.75 / b.abs(x),
        [
            -0.00420059,
            0.01787654,
            -0.02895312,
            0.02282967,
            -0.01031555,
            0.00163801,
            -0.00362018,
            -0.03988024,
            0.39894228,
        ],
    )
    return b.select(b.abs(x) < 3.75, x * near * Exp(-b.abs(x)), Sign(x) * far / Sqrt(b.abs(x)))


FILES = ("specs/lib/special_functions.yaml",)
LINES = {
    "polynomial": "7 8",
    "largest_finite": "17 15 18",
    "log_one_plus": "25 26",
    "inverse_erf": "41 33 35 38 42",
    "stirling_correction": "48 49",
    "log_gamma_of_positive": "59 56 57 60",
    "log_gamma": "71 67 68 69 72",
    "log_gamma_slope": "86 79 80 81 82 83 84 87",
    "scaled_bessel_0": "102 96 99 103",
    "scaled_bessel_1": "118 112 115 119",
}
