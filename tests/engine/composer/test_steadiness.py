from nwp_desktop import Kind, Suggestion
from nwp_desktop.engine.composer.steadiness import Offer, keep_leader


def completion(word, kind=Kind.COMPLETION):
    return Suggestion(word, 0.1, kind, "", "pro")


def test_a_press_just_after_a_change_means_the_earlier_chips():
    offer = Offer(["old"], now=0)
    assert offer.refine(["new"], now=0.1)
    assert (offer.showing, offer.seen(0.25), offer.seen(0.35)) == (["new"], ["old"], ["new"])


def test_chips_that_may_have_been_read_no_longer_change():
    offer = Offer(["old"], now=0)
    assert not offer.refine(["new"], now=0.31)
    assert offer.showing == offer.seen(5) == ["old"]


def test_chips_change_only_once():
    offer = Offer(["old"], now=0)
    offer.refine(["new"], now=0.05)
    assert not offer.refine(["newer"], now=0.1)


def test_the_leader_stays_first_while_it_completes_the_word():
    projects, project = completion("projects"), completion("project")
    assert keep_leader(project, [projects, project]) == [project, projects]
    assert keep_leader(completion("program"), [projects, project]) == [projects, project]
    corrected = completion("project", Kind.CORRECTION)
    assert keep_leader(project, [projects, corrected]) == [projects, corrected]
