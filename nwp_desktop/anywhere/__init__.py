"""Front ends that bring the chips to other programs: an input method and a pad."""
