"""The rules in English, for the `rules` route and the game's page in the docs."""

RULES = {
    "D1": (
        "Set-up. Three to six divers start aboard with 25 air. The 32 chips lie in rising order of level. Each level "
        "has eight, two of each value: level 1 is worth 0 to 3, level 2 4 to 7, level 3 8 to 11 and level 4 12 to 15. "
        "One setting admits two players, as the publisher does. Another admits missing chips and any number of blanks."
    ),
    "D2": (
        "Turn order. Play goes clockwise and skips divers who are back. A turn is: breathe, turn back if you wish, "
        "roll and move, then one search action (pass, pick up or drop)."
    ),
    "D3": (
        "Air. As a diver's turn begins, the air falls by the number of chips they carry. If that leaves 0 or less "
        "(stored as 0), they still finish the turn."
    ),
    "D4": (
        "Turning back. A diver may turn back once a round, before rolling. Ruling: not while still aboard, and it is "
        "never forced. A setting requires a chip in hand, unless no free space lies below."
    ),
    "D5": (
        "Moving. A diver moves the sum of two dice, each 1 to 3, less the chips they carry, and at least 0. Spaces "
        "with another diver are not counted. Going down, a diver stops at the path's end. Ruling: if that is taken, "
        "they stop at the last free space, or stay put. Ruling: going up, reaching or passing the submarine boards it "
        "and ends the turn with no search, even on the last air. Ruling: a diver who did not move still searches. "
        "Ruling: if every space is taken, a diver in the submarine stays ready, which counts as aboard, and the turn "
        "ends."
    ),
    "D6": (
        "Picking up. The diver takes what lies on their space, which becomes a blank. There is no limit on chips "
        "carried."
    ),
    "D7": "Dropping. A diver on a blank may put one chip or stack there.",
    "D8": "Stacks. A stack is one chip for air, movement, picking up and dropping. Every chip in it scores.",
    "D9": (
        "End of the round. The round stops when a turn ends with no air or with every diver back. Nothing moves until "
        "it is settled. Settling applies D11 and D12, removes the blanks, and starts the next round with everyone "
        "aboard and 25 air."
    ),
    "D10": (
        "Next starter. The diver farthest from the submarine starts the next round. If nobody is in the water, the "
        "one whose turn ended the round does."
    ),
    "D11": (
        "Treasure. Divers aboard turn their chips over and keep them. A value must fit its chip's level, and none "
        "appears a third time in a game. Ruling: a chip's value is settled only when it is turned over, which gives "
        "the same odds as a shuffle. Values that are not given are drawn in seat order, one draw a chip, from that "
        "level's unseen values in rising order, duplicates included."
    ),
    "D12": (
        "Drowning. Divers in the water lose what they carry, the deepest first, into new stacks of three beyond the "
        "last space. One diver's unfinished stack is continued by the next; a stack already on the path is never added "
        "to. Ruling: chips sink in the order carried unless their diver chooses another, and the first to sink is a "
        "stack's bottom. Ruling: a carried stack falls apart into its chips. Under a setting it sinks whole, as if it "
        "were one chip."
    ),
    "D13": (
        "End of the game. After round 3 the highest total wins. A tie goes to more level 4 chips, then level 3, 2 "
        "and 1; otherwise it is a draw. Ruling: the game also ends when a round leaves no space on the path."
    ),
    "D14": (
        "Leaving. Ruling: for online play, any diver but the last may leave, in or out of turn. They take no more "
        "turns and cannot win, and a turn of theirs that is under way ends at once. What they carry sinks at the "
        "round's end, after the drowned divers' chips, in seat order. They count as back for D2, D9 and D10; where "
        "they would start a round, the next diver clockwise who has not left does."
    ),
    "D15": (
        "Senders, lines and audits. Ruling: a player acts only for their own diver, though anyone may settle a round, "
        "and chooses no dice or values that the referee would draw. A host can forbid those to everyone. Giving "
        "another diver's values or order of sinking needs that player's consent. Ruling: a typed line counts only if "
        "all its words fit exactly one action. Ruling: an audited log must show the outcomes that its seed gives."
    ),
}
