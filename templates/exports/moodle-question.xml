{% macro field(tag, content) %}
<{{ tag }} format="html"><text>{{ content["html"] }}</text>
{% for name, data in content["files"].items() %}
<file name="{{ name }}" path="/" encoding="base64">{{ data }}</file>
{% endfor %}
</{{ tag }}>
{%- endmacro %}
<question type="{{ 'essay' if essay else 'cloze' }}">
<name><text>{{ name }}</text></name>
{{ field("questiontext", text) }}
{{ field("generalfeedback", solution) }}
<penalty>0</penalty>
{% if essay %}
<defaultgrade>{{ essay.points }}</defaultgrade>
<responseformat>editor</responseformat>
<responserequired>1</responserequired>
<responsefieldlines>10</responsefieldlines>
<attachments>0</attachments>
{{ field("graderinfo", rubric) }}
{% endif %}
</question>
