"""The rules in English, for the `rules` route and the game's page in the docs."""

RULES = {
    "C1": (
        "Zones. Without a ground marker the basic rules apply: the field has four altitudes, and every area is "
        "water. With one, its altitude is ground, all below is water, and all above is air."
    ),
    "C2": (
        "Position. An air option is usable in the air and in every water area. A ground option is usable on the "
        "ground, in a bubble, and in the water during a limit break. Position is judged where the option starts."
    ),
    "C3": (
        "Up and down. A move that starts in the water may take up and down either way. One that starts on the ground "
        "or in the air takes them as written, even into the water. Ruling: up and down keep the column. Ruling: the "
        "start of the whole option decides for every step of a chain, and in the water each step picks its own "
        "direction. Ruling: no step may leave the field."
    ),
    "C4": (
        "Move: ground. It reaches any area at the marker's altitude, any area with a bubble, and during a limit "
        "break any water area. Ruling: it is unusable only when there is none of these. Ruling: the same holds from "
        "above the water, and the hunter's own area counts if it qualifies."
    ),
    "C5": (
        "Using an option. Ruling: an option costs its AP, its materials and any counters that it names, is usable "
        "only as often as its limits for a round and for the fight allow, and must make its attack if it has one. The "
        "order is: support bubbles, the checks of position and cost, the move, then the attack (before the move, if "
        "the option says so). If any of it is illegal, none of it happens. Ruling: an option that offers a choice "
        "of cost, as Follow Bubble does, costs either its AP or all the rest."
    ),
    "C6": (
        "Follow Bubble. Any hunter, from anywhere, places a bubble for 2 AP (a crafter 1) or for 1 material, three "
        "times a round. It is a support skill for a move. A bubble is a foothold; what else footholds do is a base "
        "rule. Ruling: a supporting bubble is there before the mover's position and destinations are judged. Ruling: "
        "the limit is for each hunter. Ruling: only water takes a bubble, one to an area. Ruling: a bubble may also "
        "be placed on its own, since the timing of support is a base rule."
    ),
    "C7": (
        "Attack. Ruling: the check is the base game's, as the public dice bot BCDice has it. Roll the attack's "
        "six-sided dice. A natural total of 5 or less is a fumble. Otherwise, with the bonus added, 16 or more is a "
        "critical and hits whatever the target, the target number or more is a success, and anything else a failure. "
        "The range is the most steps from hunter to part. A hit takes the attack's damage (a critical its critical "
        "damage, if it has one) from the part's HP; at 0 the part is destroyed. A modifier is added for one use, and "
        "each number stops at its bound."
    ),
    "C8": (
        "Across the surface. With a ground marker, unless the GM turns this off, the target number is 2 higher when "
        "exactly one of attacker and part is in the water. It is judged where the attack is made. Ruling: an attacker "
        "may choose to treat bubbles, and in a limit break all water, as ground. That holds for the part's area as "
        "well as their own. Ruling: the area is still water for C2, so a hunter in a bubble can use an air option and "
        "escape the +2 in one attack. The supplement allows each."
    ),
    "C9": (
        "Limit break. It is declared until the next clearing, and active from then on. In both, the hunter may treat "
        "all water as ground. Ruling: how long it lasts is a base rule, so it runs to the end of the fight unless the "
        "GM has every clearing end it."
    ),
    "C10": (
        "Colossal attack. It hits the areas, altitudes and columns that it names, or all areas, and destroys the "
        "bubbles there. Damage is a base rule, which the GM may give as changes to the numbers of the hunters there. "
        "A dive or a surfacing may follow, also a rapid one. Ruling: a hunter whom it misses takes no changes, but "
        "still shifts, and their bubble still bursts."
    ),
    "C11": (
        "Dive and surface. A dive moves every hunter up 1 and surfacing moves them down 1, within the field's "
        "altitudes. Every bubble is destroyed. A marker moves the same way, unless the GM turns that off. Parts stay "
        "where they are. It is an attack on every area, so its event names all hunters. Ruling: a marker stops at the "
        "field's edge, and the hunters then move only as far as it did."
    ),
    "C12": (
        "Rapid dive and surface. It needs a marker, and the GM may turn it off. It is C11 over 2 or more altitudes, "
        "except that hunters who were in the water end on the marker's new altitude, in their own column."
    ),
    "C13": (
        "Starting places. With a marker, hunters start at its altitude; no other is allowed, unless the GM turns this "
        "off. Ruling: without a marker the default is altitude 1, and the default column is 1."
    ),
    "C14": (
        "Landing. At clearing, a hunter in the water stays put. Ruling: one in the air lands on the marker's altitude "
        "in the same column, unless the GM lets them stay aloft."
    ),
    "C15": (
        "Breathing. At clearing, a hunter in a water area with no bubble loses 2 humanity, down to 0, unless they "
        "have just declared a limit break. Bubbles outlast a clearing. Ruling: that means declared since the last "
        "clearing, so an active one does not spare them. What follows at 0 humanity is the GM's call."
    ),
    "C16": (
        "New round. Ruling: clearing then resets each option's uses for the round and each hunter's count of bubbles, "
        "sets AP to the hunter's AP for a round where that is given, and starts the next round."
    ),
    "C17": (
        "The field and its pieces. Ruling: ids in an action name pieces of the state, and areas lie on the field. A "
        "destination off the field is simply unreachable. Any number of hunters and parts may share an area. Areas "
        "are one step apart across a side, or across a corner too on a field with diagonals. The GM may add and "
        "remove hunters, parts, options and prepared attacks, burst a bubble and move the marker, so long as a hunter "
        "remains and the state stays possible."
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
