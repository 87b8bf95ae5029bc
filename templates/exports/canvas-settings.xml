<?xml version="1.0" encoding="UTF-8"?>
<quiz identifier="{{ ident }}" xmlns="http://canvas.instructure.com/xsd/cccv1p0">
<title>{{ title }}</title>
<description>{{ description }}</description>
<quiz_type>assignment</quiz_type>
<points_possible>{{ points }}</points_possible>
<allowed_attempts>1</allowed_attempts>
<scoring_policy>keep_highest</scoring_policy>
<shuffle_answers>false</shuffle_answers>
{# With their responses, students would see the worked solutions while others still work. #}
<hide_results>always</hide_results>
<show_correct_answers>false</show_correct_answers>
<one_question_at_a_time>false</one_question_at_a_time>
<cant_go_back>false</cant_go_back>
<available>false</available>
<assignment identifier="{{ ident }}_assignment">
<title>{{ title }}</title>
<workflow_state>unpublished</workflow_state>
<quiz_identifierref>{{ ident }}</quiz_identifierref>
<points_possible>{{ points }}</points_possible>
<grading_type>points</grading_type>
<submission_types>online_quiz</submission_types>
</assignment>
</quiz>
