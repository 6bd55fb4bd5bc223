"""Pins the shipped models' keystroke savings, so that a change to them is made on purpose."""

import pytest

from nwp_desktop import Predictor
from nwp_desktop.engine.evaluation import evaluate

LETTER = """\
Thank you for your letter, and I am sorry that it has taken me so long to reply.
We moved into the new house at the end of last month, and there are still boxes in every room.
The children have started at the school down the road. They seem to like their teachers.
Our garden is small, but it gets the sun in the afternoon, so I would like to grow some tomatoes.
Last weekend we took the train to the coast and walked along the beach until it began to rain.
I have an appointment with the doctor on Thursday morning, but I should be free after lunch.
Please let me know if you would like to come and stay for a few days during the summer holidays.
It would be lovely to see you again, and there is so much more that I want to tell you about.
""".splitlines()


@pytest.mark.parametrize(("ngrams_only", "saved"), [(True, 61.86), (False, 66.31)])
def test_keys_saved_on_a_short_letter(ngrams_only, saved):
    with Predictor(ngrams_only=ngrams_only) as predictor:
        # One key of this text is 0.14, and processors may round the network's sums differently.
        assert evaluate(predictor, LETTER)["saved"] == pytest.approx(saved, abs=0.3)
