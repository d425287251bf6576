"""The means by which the player answers: the hand, the choosers and the tool bar."""
