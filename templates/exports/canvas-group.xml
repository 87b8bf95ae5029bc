{% if opening %}
<section ident="{{ ident }}" title="{{ title }}">
<selection_ordering><selection>
<selection_number>1</selection_number>
<selection_extension><points_per_item>{{ points }}</points_per_item></selection_extension>
</selection></selection_ordering>
{% else %}
</section>
{% endif %}
