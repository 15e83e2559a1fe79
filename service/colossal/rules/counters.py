"""The numbers on a piece: paying from counters (C5), and setting or changing any of them."""

from collections.abc import Iterable, Mapping, Sequence

from service.colossal.rules.codes import Code, Refuse, concerning
from service.colossal.rules.events import Changed
from service.colossal.rules.state import LARGEST_COUNT, Change, Cost, Counter, Hunter, within
from service.referee.values import replace

Numbers = dict[str, int]


def counters_of(hunter: Hunter) -> Numbers:
    return {counter.id: counter.value for counter in hunter.counters or ()}


def lacking_counter(available: Numbers, costs: Sequence[Cost]) -> str | None:
    """The first counter among the costs that the hunter does not have at all."""
    return next((cost.counter for cost in costs if cost.counter not in available), None)


def check_costs(hunter: Hunter, costs: Sequence[Cost], refuse: Refuse) -> None:
    available, needed = counters_of(hunter), Numbers()
    if lacking := lacking_counter(available, costs):
        raise refuse(Code.UNKNOWN_COUNTER, counter=lacking, known=tuple(available))
    for cost in costs:
        needed[cost.counter] = needed.get(cost.counter, 0) + cost.amount
    for counter, amount in needed.items():
        if available[counter] < amount:
            raise refuse(Code.NOT_ENOUGH_OF_COUNTER, counter=counter, needed=amount, available=available[counter])


def new_numbers(before: Numbers, given: Mapping[str, int], changes: Iterable[Change], refuse: Refuse) -> Numbers:
    """The new value of each number that is given or changed. The changes apply last, in order."""
    after = dict(given)
    for change in changes:
        number = after.get(change.of, before.get(change.of))
        if number is None:
            raise refuse(Code.UNKNOWN_COUNTER, counter=change.of, known=tuple(before | after))
        after[change.of] = within(0, number + change.by, LARGEST_COUNT)
    return after


def differences(before: Numbers, after: Numbers) -> tuple[Changed, ...]:
    return tuple([Changed(name, before.get(name), number) for name, number in after.items()])


def with_changes(
    hunter: Hunter, changes: Iterable[Change], given: Mapping[str, int] | None = None
) -> tuple[Hunter, tuple[Changed, ...]]:
    """Set and change a hunter's numbers. A given one that they do not have yet becomes their last counter."""
    before = {"ap": hunter.ap, "materials": hunter.materials, "humanity": hunter.humanity}
    for counter in hunter.counters or ():
        before[counter.id] = counter.value
    after = new_numbers(before, given or {}, changes, concerning(hunter=hunter.id))
    counters = [replace(each, value=after[each.id]) if each.id in after else each for each in hunter.counters or ()]
    if given:
        counters += [Counter(name, after[name]) for name in given if name not in before]
    hunter = replace(
        hunter,
        ap=after.get("ap", hunter.ap),
        materials=after.get("materials", hunter.materials),
        humanity=after.get("humanity", hunter.humanity),
        counters=tuple(counters) or hunter.counters,
    )
    return hunter, differences(before, after)
