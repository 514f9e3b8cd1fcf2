"""Generated from rewrites/classes_in_planes.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import builder as b
from paddle2ov.builder.rewriting.patterns import Fixed, Node, Rewrite

Reshape = b.Operation("Reshape", 1)
Select = b.Operation("Select", 1)
TopK = b.Operation("TopK", 11)


def _apply(x: b.Value, last: b.Value, mode: b.Value, dtype: b.Value, device: b.Value) -> b.Value:
    """The best class of each pixel is found in flattened images. The CPU plugin then lays the
    scores out plane by plane and compares many pixels at once, where it would take one pixel at
    a time.
    """
    if not (device == "CPU" and x.rank == 4 and (last.rank == 0)):
        b.rule("classes_in_planes._apply()/unless_1")
        return None

    b.rule("classes_in_planes._apply()/to")
    flat: b.Value = Reshape(x, [0, 0, x.shape[2] * x.shape[3]], special_zero=True)
    found: b.Value = TopK(
        Select(flat != flat, last, flat),
        1,
        axis=1,
        mode=mode,
        sort="value",
        index_element_type=dtype,
        stable=True,
    )
    return [Reshape(part, [x.shape[0], 1, *x.shape[2:]]) for part in b.each(found)]


REWRITE = Rewrite(
    name="classes_in_planes",
    match=Node(
        operation="TopK",
        opset=11,
        inputs=(
            Node(
                operation="Select",
                opset=1,
                inputs=(Node(operation="NotEqual", opset=1, inputs=("x", "x")), "last", "x"),
            ),
            Fixed(value=1),
        ),
        attributes={
            "axis": Fixed(value=1),
            "mode": "mode",
            "sort": Fixed(value="value"),
            "index_element_type": "dtype",
            "stable": Fixed(value=True),
        },
    ),
    params=("x", "last", "mode", "dtype", "device"),
    apply=_apply,
)

FILES = ("specs/rewrites/classes_in_planes.yaml",)
LINES = {"_apply": "17 17 17 18 12 14 18"}
