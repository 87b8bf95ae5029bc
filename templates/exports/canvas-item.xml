{% macro material(html) %}<material><mattext texttype="text/html">{{ html | forceescape }}</mattext></material>{% endmacro %}
{% macro picked(number) %}<varequal respident="response1">{{ ident }}_{{ number }}</varequal>{% endmacro %}
{% macro full_marks() %}<setvar varname="SCORE" action="Set">100</setvar>{% endmacro %}
<item ident="{{ ident }}" title="{{ title }}">
<itemmetadata><qtimetadata>
<qtimetadatafield><fieldlabel>question_type</fieldlabel><fieldentry>{{ kind }}_question</fieldentry></qtimetadatafield>
<qtimetadatafield><fieldlabel>points_possible</fieldlabel><fieldentry>{{ points }}</fieldentry></qtimetadatafield>
</qtimetadata></itemmetadata>
<presentation>
{{ material(text) }}
{% if options %}
<response_lid ident="response1" rcardinality="{{ 'Multiple' if kind == 'multiple_answers' else 'Single' }}"><render_choice>
{% for option in options %}
<response_label ident="{{ ident }}_{{ loop.index }}">{{ material(option.text) }}</response_label>
{% endfor %}
</render_choice></response_lid>
{% elif spans %}
<response_str ident="response1" rcardinality="Single"><render_fib fibtype="Decimal"><response_label ident="answer1"/></render_fib></response_str>
{% else %}
<response_str ident="response1" rcardinality="Single"><render_fib><response_label ident="answer1" rshuffle="No"/></render_fib></response_str>
{% endif %}
</presentation>
<resprocessing>
<outcomes><decvar varname="SCORE" vartype="Decimal" minvalue="0" maxvalue="100"/></outcomes>
<respcondition continue="Yes"><conditionvar><other/></conditionvar><displayfeedback feedbacktype="Response" linkrefid="general_fb"/></respcondition>
{% for option in options %}
{% if option.say %}
<respcondition continue="Yes"><conditionvar>{{ picked(loop.index) }}</conditionvar><displayfeedback feedbacktype="Response" linkrefid="{{ ident }}_{{ loop.index }}_fb"/></respcondition>
{% endif %}
{% endfor %}
{% if kind == "multiple_answers" %}
<respcondition continue="No"><conditionvar><and>
{% for option in options %}
{% if option.right %}{{ picked(loop.index) }}{% else %}<not>{{ picked(loop.index) }}</not>{% endif %}
{% endfor %}
</and></conditionvar>{{ full_marks() }}</respcondition>
{% elif options %}
{% for option in options %}
{% if option.right %}
<respcondition continue="No"><conditionvar>{{ picked(loop.index) }}</conditionvar>{{ full_marks() }}</respcondition>
{% endif %}
{% endfor %}
{% elif words %}
<respcondition continue="No"><conditionvar>
{% for spelling in words %}
<varequal respident="response1">{{ spelling }}</varequal>
{% endfor %}
</conditionvar>{{ full_marks() }}</respcondition>
{% else %}
{# A range keeps both its ends; of an answer with a margin, Canvas reads only the upper one. #}
{% for low, high in spans %}
<respcondition continue="No"><conditionvar><vargte respident="response1">{{ low }}</vargte><varlte respident="response1">{{ high }}</varlte></conditionvar>{{ full_marks() }}</respcondition>
{% else %}
<respcondition continue="No"><conditionvar><other/></conditionvar></respcondition>
{% endfor %}
{% endif %}
</resprocessing>
<itemfeedback ident="general_fb"><flow_mat>{{ material(solution) }}</flow_mat></itemfeedback>
{% for option in options %}
{% if option.say %}
<itemfeedback ident="{{ ident }}_{{ loop.index }}_fb"><flow_mat>{{ material(option.say) }}</flow_mat></itemfeedback>
{% endif %}
{% endfor %}
</item>
