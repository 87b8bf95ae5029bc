<question type="category"><category><text>{{ path }}</text></category></question>
{% if description %}
<question type="description">
<name><text>Instructions</text></name>
<questiontext format="html"><text>{{ description }}</text></questiontext>
</question>
{% endif %}
