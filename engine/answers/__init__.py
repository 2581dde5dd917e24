"""Reading and marking what a learner typed."""
