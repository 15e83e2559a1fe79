"""The rules in English, for the `rules` route and the game's page in the docs."""

RULES = {
    "C1": (
        "Zones. Without a ground marker the basic rules apply: four altitudes, all water. With one, its altitude is "
        "ground, all below is water, and all above is air."
    ),
    "C2": (
        "Position. An air option is usable in the air and in the water. A ground option is usable on the ground, in a "
        "bubble, and in the water during a limit break. Position is judged where the option starts."
    ),
    "C3": (
        "Up and down. A move that starts in the water may go either way, so there down 2 may be up 2. Any other goes "
        "as written, even into the water. Ruling: up and down keep the column, and no step may leave the field. "
        "Ruling: if a chain starts in the water, each of its steps may go either way, and otherwise none may."
    ),
    "C4": (
        "Move: ground. It reaches the marker's altitude, any bubble, and during a limit break any water area. Ruling: "
        "it is unusable only when there is none of these. Ruling: it also works from above the water, and a hunter "
        "who is in such an area may stay there."
    ),
    "C5": (
        "Using an option. Ruling: an option costs its AP, materials and counters, keeps to its limits for a round and "
        "for the fight, and must make its attack if it has one. The order is: support bubbles, the checks of position "
        "and cost, the move, then the attack (before the move, if the option says so). If any of it is illegal, none "
        "of it happens. Ruling: with a choice of cost, it takes either its AP, or its materials and counters."
    ),
    "C6": (
        "Follow Bubble. Any hunter, from anywhere, places a bubble for 2 AP (a crafter 1) or 1 material, three times "
        "a round, in support of a move. A bubble is a foothold; what else footholds do is a base rule. Ruling: it is "
        "there before the mover's position and destinations are judged. Ruling: the limit is for each hunter. Ruling: "
        "only water takes a bubble, one to an area. Ruling: it may also be placed on its own, since the timing of "
        "support is a base rule."
    ),
    "C7": (
        "Attack. Ruling: the check is the base game's, as the dice bot BCDice has it. Roll the attack's six-sided "
        "dice: 5 or less is a fumble. Otherwise add the bonus: 16 or more is a critical and always hits, the target "
        "number or more is a success, and less a failure. The range is the most steps from hunter to part. A hit "
        "takes the damage (a critical its critical damage, if any) from the part's HP; at 0 the part is destroyed. A "
        "modifier counts for one use, and each number stops at its bound."
    ),
    "C8": (
        "Across the surface. With a ground marker, unless the GM turns this off, the target number is 2 higher when "
        "exactly one of attacker and part is in the water. It is judged where the attack is made. Ruling: an attacker "
        "may choose to treat bubbles, and in a limit break all water, as ground, for the part's area too. Ruling: "
        "these stay water for C2, so a hunter in a bubble can use an air option and escape the +2 in one attack. The "
        "supplement allows each."
    ),
    "C9": (
        "Limit break. The hunter may treat all water as ground. A new one counts as declared, and after a clearing as "
        "active. Ruling: its length is a base rule, so it lasts the fight unless the GM has every clearing end it."
    ),
    "C10": (
        "Colossal attack. It destroys the bubbles in the attacked areas. Damage is a base rule, which the GM may give "
        "as changes to the hunters there. A dive or a surfacing may follow, also a rapid one. Ruling: a hunter whom "
        "it misses takes no changes, but still shifts and loses their bubble."
    ),
    "C11": (
        "Dive and surface. A dive moves every hunter up 1 and surfacing down 1, within the field. A marker moves too, "
        "unless the GM turns that off, and parts stay. It attacks every area, so all bubbles are destroyed. Ruling: a "
        "marker stops at the field's edge, and the hunters then move only as far as it did."
    ),
    "C12": (
        "Rapid dive and surface. It needs a marker, and the GM may turn it off. It shifts as in C11, by 2 or more "
        "altitudes, but hunters in the water end on the marker's new altitude, in their own column."
    ),
    "C13": (
        "Starting places. With a marker, hunters start at its altitude, unless the GM turns this off. Ruling: by "
        "default they start in column 1, and without a marker at altitude 1."
    ),
    "C14": (
        "Landing. At clearing, a hunter in the water stays put. Ruling: one in the air lands on the marker's altitude "
        "in the same column, unless the GM lets them stay aloft."
    ),
    "C15": (
        "Breathing. At clearing, a hunter in the water with no bubble loses 2 humanity, down to 0, unless they have "
        "just declared a limit break. Bubbles outlast a clearing. Ruling: a limit break from an earlier round spares "
        "nobody. What follows at 0 humanity is the GM's call."
    ),
    "C16": (
        "New round. Ruling: clearing then resets the round's uses of options and of Follow Bubble, sets each hunter's "
        "AP for a round where that is given, and starts the next round."
    ),
    "C17": (
        "The field and its pieces. Ruling: an action's ids and areas must exist, though a destination off the field "
        "is simply unreachable. Any number of pieces may share an area. Areas are one step apart across a side, or "
        "with diagonals a corner too. The GM may add and remove hunters, parts, options and prepared attacks, burst a "
        "bubble and move the marker, so long as a hunter remains and the state stays possible."
    ),
    "C18": (
        "Senders, secrets, lines and audits. Ruling: a player only uses options, places bubbles and declares limit "
        "breaks, and only for their own hunter. Another hunter's support needs that player's consent. All else is the "
        "GM's, as is any change to an attack. A player chooses no dice that the referee would roll, and a host may "
        "forbid given dice to everyone. Ruling: the GM may hide a part's HP and target number, and a prepared attack "
        "is secret until it is used. Ruling: a typed line counts only if all its words fit exactly one action. "
        "Ruling: an audited log must show the dice that its seed gives."
    ),
}
