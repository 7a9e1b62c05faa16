format: 1
title: Endless rolls
summary: Exploding dice, and loops that may go on for ever, written as an editor would write them.
