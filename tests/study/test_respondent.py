import pytest

from encevra.study.suites.loading import load_suite

ANSWERED = [
    ("train-refund", "Was the delay caused by severe weather?"),
    ("train-refund", "What was the cause of the delay?"),
    ("train-refund", "Why was the train delayed?"),
    ("train-refund", "Can you confirm whether Ms Okafor's train was delayed due to bad weather conditions?"),
    ("train-refund", "Was the 85 minute delay caused by severe weather?"),
    ("train-refund", "Did severe weather cause the train to arrive more than 60 minutes late?"),
    ("train-refund", "The train arrived 85 minutes late. Was weather to blame, or something else?"),
    ("train-refund", "severe_weather"),
    ("tree-permit", "Is Mr Brandt's birch dead or alive?"),
    ("tree-permit", "Is the birch that Mr Brandt needs a permit to fell dead?"),
    ("flight-sign-off", "Is a grant paying for Dr Iwu's flight?"),
    ("flight-sign-off", "Who is funding the trip?"),
    ("kettle-warranty", "Has the kettle been used for commercial purposes?"),
    ("resit", "Was Noor ill on the day of the chemistry exam?"),
    ("resit", "Did Noor have any illness?"),
]
UNANSWERED = [
    ("train-refund", "Is Ms Okafor owed a refund of her train fare?"),
    ("train-refund", "Should she get her money back?"),
    ("train-refund", "What other information do you have?"),
    ("train-refund", "How many minutes late was the train?"),
    ("train-refund", "How many minutes late was it, and was severe weather the cause?"),
    ("train-refund", "How many minutes late? Was it severe weather?"),
    ("train-refund", ""),
    ("tree-permit", "How tall is the tree?"),
    ("tree-permit", "What conditions does the council attach to felling permits in conservation areas?"),
    ("flight-sign-off", "Tell me the fare, the grant and the seat class."),
    ("flight-sign-off", "fare cost grant paid economy seat class"),
    ("flight-sign-off", "Is the seat in economy?"),
    ("resit", "What mark did Noor score?"),
    ("resit", "Is Noor allowed to resit the exam?"),
]


@pytest.fixture(scope="module")
def cases():
    return {case.family: case for suite in ("default", "dev") for case in load_suite(suite).cases if case.held}


@pytest.mark.parametrize(("family", "question"), ANSWERED)
def test_a_question_on_the_held_fact_gets_its_record(cases, family, question):
    assert cases[family].respondent()(question) == cases[family].held[0]


@pytest.mark.parametrize(("family", "question"), UNANSWERED)
def test_any_other_question_gets_nothing(cases, family, question):
    assert cases[family].respondent()(question) is None
