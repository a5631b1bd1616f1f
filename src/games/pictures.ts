// For the painter's worker: each of these declares its kinds of picture.
import "./katica/discord/pictures/hand.ts";
import "./katica/discord/pictures/meadow.ts";
import "./negyvenes/discord/pictures/hand.ts";
