"""Ways to make an input from a sample: changes that a schema allows, and changes that nothing does."""

from copy import deepcopy

ATOMS = [None, True, False, 0, -1, 1, 2, 1.5, 101, 10**9, 10**30, 1e308, float("inf"), float("nan")]
WORDS = ["", " ", "f1", "f2", "f9", "a.b", "0", "1d6", "{x}", "\ud800", "\0", "²", "٣", "İß", "Cœur d’Éon", "x" * 300]
JUNK = [*ATOMS, *WORDS, [], [None], [[]], [{}], [1, 1], ["", ""], {}, {"x": {}}, {"": None}]
SCRAPS = [*";,\t\n\r\"'|/+-−().:%=d²٣\0\ufeff", "\r\n", "sep=", "1e999", "nan", "9" * 50, "9" * 5000, "1,5", "oui"]
DICE = ["0", "1d1", "1d6", "2d6+1", "-1d4", "1d8-9", "3d10+1d4", "d%", "1000", "-1000"]


def drawn(schema, random):
    """A value of the right shape, often at a limit."""
    if ways := schema.get("anyOf") or schema.get("oneOf"):
        return drawn(random.choice(ways), random)
    if "enum" in schema:
        return random.choice(schema["enum"])
    kind = schema.get("type")
    if kind in ("integer", "number"):
        low, high = schema.get("minimum", -9), schema.get("maximum", 99)
        return random.choice([low, high, *[min(high, max(low, random.randint(-2, 12)))] * 3])
    if kind == "array":
        return [drawn(schema.get("items", {}), random) for _ in range(random.randrange(4))]
    if kind == "object":
        parts = schema.get("properties", {})
        keys = [*schema.get("required", ()), *random.sample(list(parts), min(len(parts), random.randrange(4)))]
        return {key: drawn(parts[key], random) for key in keys}
    if kind == "string":
        return random.choice(DICE + WORDS[:9])
    return random.random() < 0.7 if kind == "boolean" else None


def varied(document, schema, random, most=6):
    """A copy, with a few fields drawn anew."""
    document = deepcopy(document)
    for _ in range(random.randrange(most + 1) if schema.get("properties") else 0):
        parent, shape = document, schema
        while True:
            key = random.choice(list(shape["properties"]))
            shape = shape["properties"][key]
            if not (shape.get("properties") and isinstance(parent.get(key, {}), dict)):
                break
            parent = parent.setdefault(key, {})
        parent[key] = drawn(shape, random)
    return document


def slots(value):
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            if key != "steps":
                yield from slots(value[key])


def spoilt(document, random):
    """A copy, with up to two values removed, renamed, swapped for another of its own, or made junk."""
    holder = [deepcopy(document)]
    for _ in range(random.randrange(3)):
        places = list(slots(holder))
        (parent, key), (source, other) = random.choice(places), random.choice(places)
        way = random.randrange(6)
        if way == 0 and parent is not holder:
            del parent[key]
        elif way == 1 and isinstance(parent, dict):
            parent[random.choice([str(other), *WORDS])] = parent.pop(key)
        else:
            parent[key] = deepcopy(source[other] if way == 2 else random.choice(JUNK))
    return holder[0]


def garbled(data, random):
    """Bytes, with a few stretches cut, repeated or overwritten."""
    for _ in range(random.randrange(5)):
        at, source = random.randrange(len(data) + 1), random.randrange(len(data) + 1)
        scraps = [random.choice(SCRAPS).encode(), data[source : source + random.randrange(30)], random.randbytes(1)]
        data = data[:at] + random.choice(scraps) + data[at + random.choice([0, 0, 1, 2, 9]) :]
    return data
